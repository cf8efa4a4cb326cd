@param String description
@param float width
@param float height
<object alt="${description}" title="${description}" style="width: ${width}pt; height: ${height}pt"></object>
