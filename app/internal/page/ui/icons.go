package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// icons are SVG paths on a 24 by 24 grid, to be stroked.
var icons = map[string]string{
	"play":         "M7 4.5v15l12-7.5z",
	"pause":        "M6.5 5h3v14h-3zM14.5 5h3v14h-3z",
	"step":         "M6 5.5v13l9.5-6.5zM19 5v14",
	"back":         "M18 5.5v13L8.5 12zM5 5v14",
	"reset":        "M4 5v14M13 6l-6 6 6 6M20 6l-6 6 6 6",
	"undo":         "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
	"redo":         "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
	"dice":         "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
	"bin":          "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
	"pencil":       "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
	"eraser":       "M9 20l-5.5-5.5L14 4l7 7-9 9zM8 10l7 7M12 20h8",
	"move":         "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
	"select":       "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2",
	"why":          "M10.5 3a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM16 16l5 5M8.5 8.7a2 2 0 1 1 3 1.7c-.6.4-1 .7-1 1.3M10.5 14.3h.1",
	"search":       "M10.5 3a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM16 16l5 5",
	"stamp":        "M5 21h14M4 17v-4h6V9a3.5 3.5 0 1 1 4 0v4h6v4z",
	"scissors":     "M6 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM6 15a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8.5 8L21 19M8.5 16L21 5",
	"copy":         "M9 9h11v11H9zM5 15H4V4h11v1",
	"label":        "M5 8V5h14v3M12 5v14M9 19h6",
	"crop":         "M6 2v16h16M2 6h16v16",
	"pin":          "M9 3h6l-1 6 4 5H6l4-5zM12 14v7",
	"xor":          "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 4v16M4 12h16",
	"overwrite":    "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
	"tick":         "M5 12.5l5 5L19 7",
	"rotate-left":  "M4 4v5h5M4.5 9a8 8 0 1 1 0 6",
	"rotate-right": "M20 4v5h-5M19.5 9a8 8 0 1 0 0 6",
	"flip-across":  "M12 3v18M8 7v10H2zM16 7v10h6z",
	"flip-down":    "M3 12h18M7 8h10V2zM7 16h10v6z",
	"plus":         "M5 12h14M12 5v14",
	"minus":        "M5 12h14",
	"open":         "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
	"paste":        "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
	"info":         "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v6M12 7.5h.1",
	"save":         "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 16v4h16v-4",
	"share":        "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 13v7h14v-7",
	"help":         "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 17h.1",
	"menu":         "M4 7h16M4 12h16M4 17h16",
	"sliders":      "M4 8h9M17 8h3M4 16h3M11 16h9M13 5h4v6h-4zM7 13h4v6H7z",
	"chart":        "M4 4v16h16M8 15l4-6 3 3 5-6",
	"book":         "M12 7v13M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2z",
	"close":        "M6 6l12 12M18 6L6 18",
	"down":         "M7 10l5 5 5-5",
	"arrow":        "M5 12h14M13 6l6 6-6 6",
	"trail":        "M14 4h6v6h-6zM10 8l-6 6M11 13l-7 7M16 14l-6 6",
	"moon":         "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
	"sun":          "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
	"screen":       "M3 5h18v11H3zM8 20h8M12 16v4",
	"wrap":         "M4 11V9a2 2 0 0 1 2-2h14M17 4l3 3-3 3M20 13v2a2 2 0 0 1-2 2H4M7 14l-3 3 3 3",
	"bolt":         "M13 3L5 14h6l-1 7 8-11h-6z",
	"tiles":        "M4 4h16v16H4zM12 4v16M4 12h16",
	"tree":         "M12 4v7M5 20v-9h14v9M12 11v9",
	"walls":        "M5 5h14v14H5z",
	"loop":         "M12 12c-1.5-2.3-3-4-5.5-4a4 4 0 0 0 0 8c2.5 0 4-1.7 5.5-4s3-4 5.5-4a4 4 0 0 1 0 8c-2.5 0-4-1.7-5.5-4z",
}

func icon(name string) app.UI { return svg("icon "+name, "0 0 24 24", icons[name]) }

// svg returns a decorative picture of one path. Its kind goes in data-picture, as go-app cannot set the class of an SVG.
func svg(kind, viewBox, path string) app.HTMLElem {
	return app.Elem("svg").XMLNS(svgNamespace).DataSet("picture", kind).Attr("viewBox", viewBox).Aria("hidden", "true").Body(svgPath(path))
}

const svgNamespace = "http://www.w3.org/2000/svg"

func svgPath(path string) app.HTMLElem { return app.Elem("path").XMLNS(svgNamespace).Attr("d", path) }
