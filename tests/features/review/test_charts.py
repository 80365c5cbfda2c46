from solverlib.features.review.charts import label_offsets


def test_a_name_stands_above_its_point_unless_that_place_is_taken():
    assert label_offsets([(0, 100), (200, 100)], ["You", "Ann"]) == [-14, -14]
    spots = [(0, 100), (2, 103), (4, 101)]
    offsets = label_offsets(spots, ["You", "Christopher", "Ann"])
    heights = sorted(y + offset for (_, y), offset in zip(spots, offsets, strict=True))
    assert heights[1] - heights[0] >= 13
    assert heights[2] - heights[1] >= 13
