from rolnegro import wsgi
from rolnegro.hosting.transfers.gateway import Gateway

application = Gateway(wsgi.application)
