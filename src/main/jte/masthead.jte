@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@param Markup markup
@param Block.Masthead masthead
<table class="letterhead"><tbody><tr>
<td class="firm">@if(masthead.logo() != null)${markup.of(masthead.logo())}@else${markup.content().firm()}@endif</td>
<td class="marking">${markup.content().marking()}</td>
</tr></tbody></table>
@if(masthead.cover() != null)<div class="cover"><img class="cover" src="${markup.address(masthead.cover())}" alt="${masthead.cover().description()}"/></div>@endif
<div class="band">@template.blocks(markup, masthead.blocks())</div>
