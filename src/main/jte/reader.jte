@import app.metes.report.content.Block
@import app.metes.report.html.WebPage
@import java.util.List
@param WebPage page
@param List<Block> summary
@param List<String> about
<!DOCTYPE html>
<html lang="en-GB" class="metes-reader">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.content().title()}</title>
<style>$unsafe{page.stylesheet()}</style>
</head>
<body>
<aside>@for(String sentence : about)<p>${sentence}</p>@endfor</aside>
<header id="summary" class="open">@template.blocks(page, summary)</header>
<nav id="navigation" aria-label="Contents">
<a href="#summary"><span></span>The conclusion</a>
@for(Block.Heading chapter : page.chapters())<a href="#${chapter.anchor()}"><span>${chapter.label()}</span>${chapter.title()}</a>
@endfor
</nav>
<main id="chapters">@template.blocks(page, page.content().body())</main>
<a class="to-contents" href="#navigation">Contents</a>
</body>
</html>
