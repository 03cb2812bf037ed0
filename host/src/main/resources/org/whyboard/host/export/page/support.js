// This script stays plain enough for a browser that cannot even read the others.
document.getElementById("too-old").hidden =
  "DecompressionStream" in window && "Worker" in window && "HTMLDialogElement" in window;
