// Shows a plain message in a browser that is too old. It is in old syntax, so that it runs there.

(function () {
  // A module with one function, which uses a SIMD instruction.
  var simd = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
    11,
  ];
  var isFit =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    "toSpliced" in Array.prototype &&
    CSS.supports("selector(:has(*))") &&
    CSS.supports("width: 1cqw");
  document.getElementById("too-old").hidden = isFit;
})();
