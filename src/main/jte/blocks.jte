@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@import java.util.List
@param Markup markup
@param List<Block> blocks
@for(Block block : blocks)${markup.of(block)}@endfor
