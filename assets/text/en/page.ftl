## The web page before the game starts, and when it cannot. Each is one line of plain text.

page-description = A puzzle of joining and cutting on a graph, which plays in your browser.
page-loading = Loading the game…
page-no-script = The game needs JavaScript. Please allow it for this page.
page-no-wasm = The game needs WebAssembly, which this browser lacks or has switched off. Please try a recent Chrome, Firefox or Safari.
page-no-webgl = The game draws with WebGL 2, which this browser does not offer. Please switch on hardware acceleration, or try another browser.
page-no-server = The game cannot start from a file. Put its folder on any web server, and open it from there.
page-no-download = The game could not be downloaded. Please check your connection and try again.
page-lost-graphics = The browser has taken away the game’s graphics. Nothing that was saved is lost.
page-crashed = Sorry, the game has stopped on an error. Nothing that was saved is lost.
page-reload = Try again
page-start-over = Go to the title
page-copy-by-hand = The browser did not allow that. Please copy this text by hand.
