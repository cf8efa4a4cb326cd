@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@param Markup markup
@param Block.Fields fields
<table class="fields"><tbody>
@for(Block.Labelled row : fields.rows())
<tr class="${Markup.keeping(row)}"><th scope="row">@template.paragraph(markup, new Block.Paragraph(Block.Tone.LABEL, row.label()))</th><td>@template.blocks(markup, row.value())</td></tr>
@endfor
</tbody></table>
