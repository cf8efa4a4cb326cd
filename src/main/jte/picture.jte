@import app.metes.report.content.Block
@param String address
@param Block.Picture picture
<img src="${address}" alt="${picture.description()}" style="width: ${(float) picture.width()}pt; height: ${(float) picture.height()}pt"/>
