"""One invented thread, as copied text and as a saved page."""

from pathlib import Path

from rolnegro.transfer.threads.reading.files import read

TOP = "Partida Rol por web\n\nMarea baja\n\n1. El faro\n\n"
OPENING = """Cargando editor
07/03/2024, 21:05
Director

La lámpara del faro se apagó.

Notas de juego

¿Quién sube?

"""
CLIMB = """Cargando editor
08/07/2024, 09:41
GRÉTA

- ¡Yo! - dice, y piensa: qué remedio.

- Tiradas (2)

Motivo: Trepar

Tirada: 1d20

Resultado: 9 [9]

Tirada oculta

Motivo: Escuchar

Tirada: 2d6

Resultado: 7 [4, 3]

"""
WHISPER = """Cargando editor
08/07/2024, 09:41
Íñigo
Sólo para el director

Escondo el catalejo.
"""
TEXT = TOP + OPENING + CLIMB + WHISPER

PAGE = """<!DOCTYPE html><html><head><title>x</title><script>var a = "<div class='mensaje'>";</script></head>
<body><h2 class="tituloPartida">Marea baja</h2><h3 id="escena">1. El faro</h3>
<div class="mensaje" id="msj1">Cargando editor<div class="fecha">07/03/2024, 21:05</div><div class="pj">Director</div>
<div class="texto"><p>La l&aacute;mpara del faro
se apagó.</p></div><div class="notas"><h4>Notas de juego</h4><p>¿Quién sube?</p></div></div>
<div class="mensaje" id="msj2"><div class="fecha">08/07/2024, 09:41</div><div class="pj"><a href="/pj">GRÉTA</a></div>
<div class="texto"><p><strong>- ¡Yo!</strong> - dice, y piensa: <em>qué remedio</em>.</p></div>
<div><h4>- Tiradas (2)</h4><p>Motivo: Trepar<p>Tirada: 1d20<p>Resultado: 9 [9]</p>
<p>Tirada oculta</p><p>Motivo: Escuchar</p><p>Tirada: 2d6</p><p>Resultado: 7 [4, 3]</p></div></div>
<div class="mensaje" id="msj3"><div class="fecha">08/07/2024, 09:41</div><div class="pj">Íñigo</div>
<span>Sólo para el director</span><div class="texto">Escondo el catalejo.</div></div>
<div>Pie de página</div></body></html>"""

FOOTERS = [
    "\n« Anterior 1 2 3 Siguiente »\n",
    "\nPágina 1 de 3\n\nInicio\nForos\n",
    "\n1 2 3\n\nContacto | Aviso legal | Política de privacidad\nUsamos cookies para mejorar la web.\n",
    "\n© 2003-2024 Comunidad Umbría. Todos los derechos reservados.\n",
]


def said(time, words, name="Director", day=7, month=3):
    return f"Cargando editor\n{day:02}/{month:02}/2024, {time}\n{name}\n\n{words}\n\n"


def copy_of(name):
    return (Path(__file__).parent / "copies" / name).read_bytes()


def read_texts(*texts):
    return read([(f"file{place}", text.encode()) for place, text in enumerate(texts)])
