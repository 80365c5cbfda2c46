"""What surrounds every page: navigation, links, the visit, jobs and limits.

Change a page's state through `fields`, never through `st.query_params`. Pass any text that a user
or a file gave through `text.literal` before it reaches Markdown.
"""
