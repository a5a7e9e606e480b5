import json
import logging
import os
import signal
import sys
import time

import psycopg2
import redis

logging.basicConfig(level="INFO", format="%(asctime)s %(levelname)s %(name)s %(message)s")
log = logging.getLogger("shop.worker")
signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
r = redis.Redis.from_url(os.environ["REDIS_URL"])
q = os.environ["QUEUE"]
log.info("worker started, consuming queue=%s", q)
while True:
    try:
        item = r.brpop(q, 10)
        if not item:
            continue
        buf = b"x" * (int(os.environ["BATCH_MB"]) << 20)
        oid = json.loads(item[1])["id"]
        c = psycopg2.connect(
            host=os.environ["DB_HOST"],
            dbname=os.environ["DB_NAME"],
            user="shop",
            password=os.environ["DB_PASSWORD"],
            application_name="worker",
        )
        with c, c.cursor() as cur:
            cur.execute("update orders set state='confirmed' where id=%s", (oid,))
        c.close()
        del buf
        log.info("order %s confirmed, email sent", oid)
    except Exception as e:
        log.error("order failed: %s", str(e).strip())
        time.sleep(3)
