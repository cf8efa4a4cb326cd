@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@param Markup markup
@param Block.Table table
<table class="grid" style="-fs-page-break-min-height: ${markup.spaceFor(table)}pt">
<thead><tr>@for(Block.Column column : table.columns())<th scope="col" style="width: ${column.percent()}%">${column.title()}</th>@endfor</tr></thead>
<tbody>
@for(Block.Row row : table.rows())
<tr id="${row.anchor()}" class="${Markup.keeping(table, row)}">@for(var cell : row.cells())<td>@template.blocks(markup, cell)</td>@endfor</tr>
@endfor
</tbody></table>
