@import app.metes.report.content.Block
@import app.metes.report.pdf.Markup
@param Block.Heading heading
@param Integer space
@if(heading.level() == 1)
<h1 id="${heading.anchor()}" style="-fs-page-break-min-height: ${space}pt">@if(!heading.label().isEmpty())<span class="label">${heading.label()} </span>@endif<span>${heading.title()}</span></h1>
@elseif(heading.level() == 2)
<h2 id="${heading.anchor()}" style="-fs-page-break-min-height: ${space}pt" dir="${Markup.direction(heading.title())}">${heading.title()}</h2>
@else
<h3 id="${heading.anchor()}" style="-fs-page-break-min-height: ${space}pt"><span class="label">${heading.label()} </span><span>${heading.title()}</span></h3>
@endif
