@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@import java.util.List
@param Markup markup
@param String classes
@param List<Block> blocks
<div class="${classes}">@template.blocks(markup, blocks)</div>
