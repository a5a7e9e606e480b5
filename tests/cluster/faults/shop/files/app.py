import json
import logging
import os
import time

import psycopg2
import redis
from flask import Flask, Response, g, jsonify, request

logging.basicConfig(level=os.getenv("LOG_LEVEL", "INFO"), format="%(asctime)s %(levelname)s %(name)s %(message)s")
log = logging.getLogger("shop.api")
app = Flask("shop")
RELEASE = os.environ["RELEASE"]
cache = redis.Redis.from_url(os.environ["REDIS_URL"], socket_timeout=2, socket_connect_timeout=2)


def db() -> psycopg2.extensions.connection:
    return psycopg2.connect(
        host=os.environ["DB_HOST"],
        dbname=os.environ["DB_NAME"],
        user="shop",
        password=os.environ["DB_PASSWORD"],
        connect_timeout=3,
        application_name="api",
    )


def query(sql: str, *args: object) -> list[tuple]:
    c = db()
    try:
        with c, c.cursor() as cur:
            cur.execute(sql, args)
            return cur.fetchall()
    finally:
        c.close()


@app.before_request
def start() -> None:
    g.t = time.time()


@app.after_request
def done(r: Response) -> Response:
    if request.path != "/healthz":
        log.info(
            "%s %s status=%d duration_ms=%d", request.method, request.path, r.status_code, (time.time() - g.t) * 1000
        )
    return r


@app.get("/healthz")
def health() -> str:
    return "ok"


@app.get("/api/products")
def products() -> Response:
    return jsonify(query("select id, name, price from products"))


@app.post("/api/checkout")
def checkout() -> tuple[Response, int]:
    if RELEASE >= "2.4":
        oid = query("insert into orders(product, coupon_code) values (1, null) returning id")[0][0]
    else:
        oid = query("insert into orders(product) values (1) returning id")[0][0]
    cache.lpush(os.environ["ORDER_QUEUE"], json.dumps({"id": oid}))
    return jsonify(order=oid), 201
