@import app.metes.report.html.WebPage
@import app.metes.report.map.BoundaryMap
@import app.metes.report.map.Figure
@param WebPage page
@param BoundaryMap map
<div class="map"><svg role="img" aria-label="${map.description()}" viewBox="0 0 ${map.width()} ${map.height()}">
@for(Figure figure : map.figures())
@if(figure instanceof Figure.Box box)<rect x="${box.area().x()}" y="${box.area().y()}" width="${box.area().width()}" height="${box.area().height()}" rx="${box.radius()}" fill="${page.colour(box.fill())}" style="${page.edge(box.stroke())}"/>
@elseif(figure instanceof Figure.Line line)<polyline points="${WebPage.points(line.points())}" fill="none" style="${page.edge(line.stroke())}"/>
@elseif(figure instanceof Figure.Polygon shape)<polygon points="${WebPage.points(shape.points())}" fill="${page.colour(shape.fill())}" style="${page.edge(shape.stroke())}"/>
@elseif(figure instanceof Figure.Label label)<text x="${label.x()}" y="${label.baseline()}" font-size="${label.size()}" font-weight="${label.bold() ? "bold" : "normal"}" fill="${page.colour(label.ink())}">${label.text()}</text>
@endif
@endfor
</svg></div>
