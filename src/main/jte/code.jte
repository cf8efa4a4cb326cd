@param String text
<pre>${text}</pre>
