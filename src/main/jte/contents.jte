@import app.metes.report.content.Block
@param Block.Contents contents
!{int rows = (contents.chapters().size() + 1) / 2;}
<table class="contents"><tbody>
@for(int row = 0; row < rows; row++)
<tr>
@for(int i = row; i < 2 * rows; i += rows)
@if(i > row)<td class="gap"></td>@endif
@if(i < contents.chapters().size())
!{Block.Heading chapter = contents.chapters().get(i);}
<td class="number">${chapter.label()}</td>
<td><a class="text" href="#${chapter.anchor()}">${chapter.title()}</a></td>
<td class="folio"><a class="muted" href="#${chapter.anchor()}"></a></td>
@else<td class="gap"></td><td class="gap"></td><td class="gap"></td>@endif
@endfor
</tr>
@endfor
</tbody></table>
