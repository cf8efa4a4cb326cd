@import app.metes.report.content.Block
@import app.metes.report.content.Content
@import app.metes.report.pdf.Markup
@import java.util.List
@param Markup markup
@param Content content
@param List<Block> summary
@param List<Block> body
<html lang="en-GB">
<head>
<title>${content.title()}</title>
<meta name="subject" content="${content.kind()}"/>
@if(!content.authors().isEmpty())<meta name="author" content="${content.authors()}"/>@endif
<style>$unsafe{markup.stylesheet()}</style>
@if(!body.isEmpty())
<bookmarks>
<bookmark name="${content.kind()}" href="#summary"></bookmark>
@for(Block.Heading heading : markup.outline(body))
<bookmark name="${heading.whole()}" href="#${heading.anchor()}">
@for(Block.Heading section : markup.under(heading))
<bookmark name="${section.whole()}" href="#${section.anchor()}">
@for(Block.Heading entry : markup.under(section))<bookmark name="${entry.whole()}" href="#${entry.anchor()}"></bookmark>@endfor
</bookmark>
@endfor
</bookmark>
@endfor
</bookmarks>
@endif
</head>
<body>
<div id="head"><table><tr><td class="firm">${content.firm()}</td><td class="marking">${content.marking()}</td></tr></table></div>
<div id="foot"><table><tr><td>${content.footer()}</td><td class="folio">@if(content.draft())<span class="bold text">${Content.DRAFT}</span> · @endif<span class="page"></span></td></tr></table></div>
<div id="summary" class="${markup.density()}">@template.blocks(markup, summary)</div>
@if(!body.isEmpty())<div id="chapters">@template.blocks(markup, body)</div>@endif
</body>
</html>
