from rolnegro import wsgi
from rolnegro.hosting.network.gateway import Gateway

application = Gateway(wsgi.application)
