@import app.metes.report.content.Block
@import gg.jte.Content
@param Block.Heading heading
@param Integer space
@param Integer depth
<%-- The tag follows the heading's depth, which PDF/UA does not let skip a level. Its look follows its own level. --%>
!{Content words = @`@if(!heading.label().isEmpty())<span class="label">${heading.label()} </span>@endif<span>${heading.title()}</span>`;}
@if(depth == 1)
<h1 id="${heading.anchor()}" class="h${heading.level()}" style="-fs-page-break-min-height: ${space}pt">${words}</h1>
@elseif(depth == 2)
<h2 id="${heading.anchor()}" class="h${heading.level()}" style="-fs-page-break-min-height: ${space}pt">${words}</h2>
@else
<h3 id="${heading.anchor()}" class="h${heading.level()}" style="-fs-page-break-min-height: ${space}pt">${words}</h3>
@endif
