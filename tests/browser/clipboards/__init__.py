"""What office programs put on the clipboard, and what a post keeps of it.

`writer` and `calc` were copied in LibreOffice 7.4. The others are written in the shape that their programs give.
"""

from pathlib import Path

from rolnegro.common.richtext.cleaning import BLANK_LINE


def html_from(program):
    return Path(__file__).with_name(f"{program}.html").read_text(encoding="utf-8").strip()


def _table(*rows):
    return f"<table><tbody>{''.join(f'<tr>{row}</tr>' for row in rows)}</tbody></table>"


def _cells(*cells):
    return "".join(f"<td><p>{cell}</p></td>" for cell in cells)


KEPT = {
    "word": (
        "<h3>El faro</h3>"
        "<p><b>¿Quién va?</b> <u>Nadie</u> <i>responde</i>.<br>Quedan <s>6</s>4  bengalas.</p>"
        f"{BLANK_LINE}<p>- Abre, soy yo.</p>"
        '<ol start="2"><li><p>Subir</p>'
        "<ol><li><p>Sin luz</p></li><li><p>Sin ruido</p><ul><li><p>Descalzos</p></li></ul></li></ol>"
        "</li><li><p>Encender</p></li></ol><ul><li><p>Aceite</p></li></ul>"
        "<blockquote><p>El mar no devuelve nada.</p></blockquote>"
        '<p>Mirad <a href="https://example.com/carta?a=1&amp;b=2">la carta</a></p><hr>'
        + _table(f'<td rowspan="2"><p>Guardia</p></td>{_cells("<br>")}', _cells("Greta"))
    ),
    "writer": (
        "<h3>La posada</h3>"
        "<p><b>- Alto</b>, dijo <i>sin ganas</i> la dueña de la posada, que llevaba toda la noche en pie.<br>"
        f"Quedan <s>6</s>4 <u>velas</u>.</p>{BLANK_LINE * 2}"
        '<p>Dos espacios y <a href="https://example.com/plano">el plano</a></p><h4>Pasos</h4>'
        '<ol start="3"><li><p>Subir</p><ul><li><p>Sin luz</p></li></ul></li><li><p>Llamar</p></li></ol>'
        "<blockquote><p>Nadie entra.</p><p>Nadie sale.</p></blockquote><hr><p>Con raya</p><hr>"
        + _table('<td colspan="2"><p>Precios</p></td>', _cells("Cama", "<br>"))
        + "<p>Fin</p>"
    ),
    "docs": (
        "<h3>El molino</h3><h4>De noche</h4>"
        "<p>Sacos: <s>9</s>7.<br><b>Nadie <i>duerme</i></b> en "
        f'<a href="https://example.com/molino">el desván</a></p>{BLANK_LINE * 2}'
        '<ol start="4"><li><p><u>Parar</u> la rueda</p><ul><li><p>Con una viga</p></li></ul></li>'
        "<li><p>Esperar</p></li></ol><hr>" + _table(_cells("Harina", "<br>"))
    ),
    "excel": _table(
        '<td colspan="2"><p><b>Botín </b><i>a repartir</i></p></td>', _cells("<s>Reloj<br>de oro</s>", "<br>")
    ),
    "calc": _table(
        _cells("<b>Arma</b>", "<b>Daño</b>"), _cells("Sable<br>mellado", "<br>"), _cells("<s>Porra</s>", "2")
    ),
    "sheets": _table(
        _cells("<b>Caballo</b>", "<br>"),
        _cells("<i><u><s>Lucero</s></u></i>", '<a href="https://example.com/cuadra">cuadra</a>'),
    ),
}
