// Puts a link to the studio in the bar of every page. This file is served from the manual's root.

const studio = document.createElement("a");
studio.className = "studio";
studio.href = new URL("../index.html", document.currentScript.src).href;
studio.textContent = "Studio";
document.querySelector(".right-buttons").prepend(studio);
