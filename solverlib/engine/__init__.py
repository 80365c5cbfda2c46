"""Arrays only, no strings: feedback tables, bucket scores, trees, searches and worker pools."""
