// Plain old JavaScript with its own words, as it is for browsers that cannot run the rest.
// Together these two features mark Chrome 111, Safari 16.4 and Firefox 128.
if (!(
  window.CSS &&
  CSS.registerProperty &&
  CSS.supports("color", "color-mix(in srgb, red, red)")
)) {
  document.body.textContent = /^es/.test(navigator.language)
    ? "Este navegador es demasiado antiguo. El juego necesita Chrome 111, Safari 16.4, Firefox 128 o posteriores."
    : "This browser is too old. The game needs Chrome 111, Safari 16.4, Firefox 128 or later.";
}
