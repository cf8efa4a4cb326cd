@import app.metes.report.content.Block
@param Block.Contents contents
<table class="contents"><tbody>
@for(Block.ContentsEntry entry : contents.entries())
!{Block.Heading chapter = entry.chapter();}
<tr>
<td class="number">${chapter.label()}</td>
<td><p class="body"><a class="text bold" href="#${chapter.anchor()}">${chapter.title()}</a></p>
@if(!entry.sections().isEmpty())
<p class="note">@for(Block.Heading section : entry.sections())@if(section != entry.sections().getFirst())<span> · </span>@endif<a class="muted" href="#${section.anchor()}">${section.title()}</a>@endfor</p>
@endif
</td>
<td class="folio"><a class="text" href="#${chapter.anchor()}"></a></td>
</tr>
@endfor
</tbody></table>
