@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@param Markup markup
@param Block.Table table
<table class="grid ${table.wide() ? "wide" : "narrow"} ${table.columns().getLast().turned() ? "matrix" : "plain"}" style="-fs-page-break-min-height: ${markup.spaceFor(table)}pt">
<thead><tr>@for(Block.Column column : table.columns())<%--
--%>@if(column.turned())<th scope="col" class="turned" style="width: ${column.percent()}%"><div><p>${column.title()}</p></div></th><%--
--%>@else<th scope="col" style="width: ${column.percent()}%">${column.title()}</th>@endif@endfor</tr></thead>
<tbody>
@for(Block.Row row : table.rows())
<tr id="${row.anchor()}" class="${Markup.keeping(table, row)}">@for(int i = 0; i < row.cells().size(); i++)<td data-title="${table.columns().get(i).title()}" class="${table.columns().get(i).turned() ? "marked" : null}">@template.blocks(markup, row.cells().get(i))</td>@endfor</tr>
@endfor
</tbody></table>
