@import app.metes.report.content.Block
@import app.metes.report.content.Text
@import app.metes.report.pdf.Markup
@param Markup markup
@param Block.Paragraph paragraph
<%-- Bare text beside elements is drawn before them, which would shuffle the sentence when it is copied. --%>
<p class="${paragraph.tone().id()}" dir="${Markup.direction(paragraph.text().plain())}">@for(Text.Run run : paragraph.text().runs())<%--
--%>@if(run.styles().contains(Text.Style.BREAK))<br/><%--
--%>@elseif(markup.links(run))<a href="#${run.anchor()}" class="${Markup.classes(run)}">${run.text()}</a><%--
--%>@elseif(Markup.classes(run) == null && paragraph.text().runs().size() == 1)${run.text()}<%--
--%>@else<span class="${Markup.classes(run)}">${run.text()}</span>@endif@endfor</p>
