<?xml version="1.0" encoding="UTF-8"?>
<!-- Sizes are in half points, and spacing in twentieths of a point. A tone's style has the tone's id. WordStyles fills in the firm's colour. -->
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:color w:val="1B242E"/><w:sz w:val="18"/><w:lang w:val="en-GB"/></w:rPr></w:rPrDefault>
    <w:pPrDefault><w:pPr><w:spacing w:before="40" w:after="40" w:line="252" w:lineRule="auto"/></w:pPr></w:pPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="body"><w:name w:val="Normal"/><w:qFormat/></w:style>
  <w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="body"/><w:next w:val="body"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="520" w:after="160"/><w:outlineLvl w:val="0"/></w:pPr>
    <w:rPr><w:color w:val="ACCENT"/><w:sz w:val="40"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading2"><w:name w:val="heading 2"/><w:basedOn w:val="body"/><w:next w:val="body"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="320" w:after="100"/><w:outlineLvl w:val="1"/></w:pPr>
    <w:rPr><w:b/><w:color w:val="ACCENT"/><w:sz w:val="25"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading3"><w:name w:val="heading 3"/><w:basedOn w:val="body"/><w:next w:val="body"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:pBdr><w:top w:val="single" w:sz="10" w:space="6" w:color="ACCENT"/></w:pBdr><w:spacing w:before="360" w:after="80"/><w:outlineLvl w:val="2"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="22"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="title"><w:name w:val="Title"/><w:basedOn w:val="body"/><w:qFormat/><w:rPr><w:sz w:val="38"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="subtitle"><w:name w:val="Subtitle"/><w:basedOn w:val="body"/><w:qFormat/>
    <w:pPr><w:spacing w:after="60"/></w:pPr><w:rPr><w:color w:val="566270"/><w:sz w:val="16"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="eyebrow"><w:name w:val="Eyebrow"/><w:basedOn w:val="body"/>
    <w:rPr><w:b/><w:caps/><w:color w:val="566270"/><w:spacing w:val="14"/><w:sz w:val="14"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="lead"><w:name w:val="Lead"/><w:basedOn w:val="body"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:after="120"/></w:pPr><w:rPr><w:color w:val="566270"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="note"><w:name w:val="Note"/><w:basedOn w:val="body"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0"/></w:pPr><w:rPr><w:color w:val="566270"/><w:sz w:val="16"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="caption"><w:name w:val="Small Heading"/><w:basedOn w:val="body"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="120"/></w:pPr><w:rPr><w:b/><w:color w:val="ACCENT"/><w:sz w:val="20"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="verdict"><w:name w:val="Verdict"/><w:basedOn w:val="body"/><w:rPr><w:sz w:val="28"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="close"><w:name w:val="Page One Text"/><w:basedOn w:val="body"/>
    <w:pPr><w:spacing w:before="25" w:after="25" w:line="205" w:lineRule="exact"/></w:pPr><w:rPr><w:sz w:val="16"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="closeLabel"><w:name w:val="Page One Label"/><w:basedOn w:val="close"/><w:rPr><w:color w:val="566270"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="marked"><w:name w:val="Marked Line"/><w:basedOn w:val="close"/>
    <w:pPr><w:ind w:left="220" w:hanging="220"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="remark"><w:name w:val="Remark"/><w:basedOn w:val="close"/></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="digest"><w:name w:val="Digest"/><w:basedOn w:val="body"/>
    <w:rPr><w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/><w:noProof/><w:sz w:val="13"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="excerpt"><w:name w:val="Excerpt"/><w:basedOn w:val="body"/><w:qFormat/>
    <w:pPr><w:shd w:val="clear" w:color="auto" w:fill="F3F5F7"/></w:pPr>
    <w:rPr><w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/><w:noProof/><w:sz w:val="15"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="gap"><w:name w:val="Gap After Table"/><w:basedOn w:val="body"/>
    <w:pPr><w:spacing w:before="0" w:after="0" w:line="120" w:lineRule="exact"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="label"><w:name w:val="Label"/><w:basedOn w:val="body"/><w:rPr><w:color w:val="566270"/><w:sz w:val="17"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="column"><w:name w:val="Column Heading"/><w:basedOn w:val="note"/><w:pPr><w:keepNext/><w:spacing w:before="60"/></w:pPr><w:rPr><w:b/><w:color w:val="ACCENT"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="cell"><w:name w:val="Table Text"/><w:basedOn w:val="body"/><w:rPr><w:sz w:val="17"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="small"><w:name w:val="Wide Table Text"/><w:basedOn w:val="body"/><w:rPr><w:sz w:val="14"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="smallColumn"><w:name w:val="Wide Table Heading"/><w:basedOn w:val="column"/><w:rPr><w:sz w:val="13"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="TOC1"><w:name w:val="toc 1"/><w:basedOn w:val="body"/></w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Ruled"><w:name w:val="Ruled"/>
    <w:tblPr>
      <w:tblBorders><w:bottom w:val="single" w:sz="4" w:space="0" w:color="DDE2E7"/><w:insideH w:val="single" w:sz="4" w:space="0" w:color="DDE2E7"/></w:tblBorders>
      <w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="90" w:type="dxa"/></w:tblCellMar>
    </w:tblPr></w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Panel"><w:name w:val="Panel"/>
    <w:tblPr><w:tblCellMar><w:top w:w="60" w:type="dxa"/><w:left w:w="160" w:type="dxa"/><w:bottom w:w="60" w:type="dxa"/><w:right w:w="120" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>
</w:styles>
