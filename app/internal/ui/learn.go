package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type learnPanel struct{ app.Compo }

func (*learnPanel) Render() app.UI { return app.Div() }
