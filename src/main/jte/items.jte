@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@param Markup markup
@param Block.Items list
@if(list.start() == null)
<ul>@for(var item : list.items())<li>@template.blocks(markup, item)</li>@endfor</ul>
@else
<ol start="${list.start()}">@for(var item : list.items())<li>@template.blocks(markup, item)</li>@endfor</ol>
@endif
