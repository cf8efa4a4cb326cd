@import app.metes.report.content.Block
@param Block.SignatureField field
<div class="signature"><div id="signature_${field.name()}" style="height: ${field.height()}pt"></div></div>
