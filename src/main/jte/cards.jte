@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@param Markup markup
@param Block.Cards cards
<table class="cards"><tbody><tr class="whole">
@for(int i = 0; i < cards.cards().size(); i++)
@if(i > 0)@if(cards.arrows())<td class="arrow"><span class="mark">→</span></td>@else<td class="gap"></td>@endif@endif
<td class="card edge-${cards.cards().get(i).ink().id()}">@template.blocks(markup, cards.cards().get(i).blocks())</td>
@endfor
</tr></tbody></table>
