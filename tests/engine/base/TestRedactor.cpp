#include "base/Redactor.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QFile>
#include <QRandomGenerator>
#include <QUrl>

namespace podwright::test {

class TestRedactor : public QObject
{
    Q_OBJECT

private slots:
    void masksCredentialShapes_data();
    void masksCredentialShapes();
    void leavesNearMisses_data();
    void leavesNearMisses();
    void masksWhatItLearnt_data();
    void masksWhatItLearnt();
    void masksObjects_data();
    void masksObjects();
    void learnsCredentialsKeptInConfigMaps();
    void keepsControlCharactersOfHarmlessValues();
    void masksAnyValueUnderAnyKey();
    void masksAnyKnownValueInAnyEncoding();
    void masksRandomTokensAndNoIds();
    void passesTheStoredSets_data();
    void passesTheStoredSets();
};

namespace {

Json secretWith(const QMap<QString, QString> &values)
{
    Json data = Json::object();
    for (const auto &[key, value] : values.asKeyValueRange())
        data = data.with(key, QString::fromLatin1(value.toUtf8().toBase64()));
    return Json::object({{"kind", "Secret"}, {"data", data}});
}

class TextDice
{
public:
    static constexpr QLatin1String hex{"0123456789abcdef"};
    static constexpr QLatin1String base62{"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"};

    QString oneOf(const QStringList &choices) { return choices[m_random.bounded(choices.size())]; }
    QString text(const QString &alphabet, int shortest, int longest)
    {
        QString made(m_random.bounded(shortest, longest + 1), u' ');
        for (QChar &character : made)
            character = alphabet[m_random.bounded(alphabet.size())];
        return made;
    }
    QString password(const QString &signs)
    {
        return text(base62, 3, 6) + text(signs + base62, 2, 12) + text("0123456789", 1, 1) + text("xyzXYZ", 2, 2);
    }

private:
    QRandomGenerator m_random{20261231};
};

} // namespace

void TestRedactor::masksCredentialShapes_data()
{
    QTest::addColumn<QString>("text"); // % stands for the credential.
    QTest::addColumn<QString>("credential");
    QTest::newRow("in a URL") << "dial postgres://app:%@db:5432/shop" << "hunter2";
    QTest::newRow("in a URL, holding an at sign") << "redis://:%@cache" << "hun@ter2";
    QTest::newRow("as the user of a URL") << "clone https://%@git.example/shop" << "0123456789abcdef0123";
    QTest::newRow("bearer token") << "Authorization: Bearer %" << "abcDEF123456";
    QTest::newRow("basic header") << "Authorization: Basic %" << "dXNlcjpwYXNz";
    QTest::newRow("web token") << "got % from the client" << "eyJhbGciOiJub25l.eyJzdWIiOiJ4In0.c2ln";
    QTest::newRow("cloud key") << "using %" << "AKIA" + QString(16, u'X');
    QTest::newRow("assignment") << "DB_PASSWORD=% DB_USER=app" << "hunter2";
    QTest::newRow("query string") << "GET /?token=%&page=2" << "hunter2";
    QTest::newRow("JSON") << "{\"password\": \"%\"}" << "hunter 2";
    QTest::newRow("YAML") << "password: %\nuser: app" << "hunter2";
    QTest::newRow("flag") << "redis-server --requirepass % --port 1" << "hunter2";
    QTest::newRow("INI") << "[db]\npassword = %\nuser = a" << "letmein";
    QTest::newRow("a passphrase") << "passphrase: % # old" << "correct horse battery";
    QTest::newRow("a suffix") << "SECRET_KEY_BASE=%" << "0a1b2c3d";
    QTest::newRow("camel case") << "dbPass: '%'" << "hunter2";
    QTest::newRow("an XML element") << "<password>%</password>" << "hunter2";
    QTest::newRow("an XML pair") << "<property name=\"password\" value=\"%\"/>" << "hunter2";
    QTest::newRow("a variable in YAML") << "- name: DB_PW\n  value: %\n" << "letmein";
    QTest::newRow("a call") << "define('DB_PASSWORD', '%');" << "hunter2";
    QTest::newRow("a default") << "${DB_PASSWORD:-%}" << "hunter2";
    QTest::newRow("a directive") << "    HTTP_Passwd %\n" << "letmein";
    QTest::newRow("a block") << "password: >-\n  %\nuser: a" << "hunter2";
    QTest::newRow("a flow map") << "{password: %, user: a}" << "hunter2";
    QTest::newRow("a sentence") << "the password is %." << "hunter2";
    QTest::newRow("a header within a line") << "X-Api-Key: % sent" << "hunter2";
    QTest::newRow("a cookie") << "Cookie: theme=dark; session=%" << "a81b2c3d4e";
    QTest::newRow("a Go struct") << "{User:app Password:% Host:db}" << "letmein";
    QTest::newRow("JSON within JSON") << "{\"msg\":\"{\\\"password\\\":\\\"%\\\"}\"}" << "hunter2";
    QTest::newRow("an escaped line") << "app.yaml:password: %\\nuser: a" << "hunter2";
    QTest::newRow("a connection string") << "User Id=sa;Password=%;Encrypt=true" << "a&b";
    QTest::newRow("a Go DSN") << "app:%@tcp(db:3306)/shop" << "letmein";
    QTest::newRow("in a URL, holding a slash") << "amqp://app:%@mq/" << "x/hunter2";
    QTest::newRow("Oracle") << "jdbc:oracle:thin:app/%@db:1521/x" << "tiger";
    QTest::newRow("mysql") << "mysql -h db -p% shop" << "letmein";
    QTest::newRow("curl") << "curl -u admin:% http://a" << "letmein";
    QTest::newRow("SQL") << "CREATE USER a WITH PASSWORD '%';" << "letmein";
    QTest::newRow("a random token") << "state <%>" << "fK7q2ZxV9mB4tR8wLc3N";
    QTest::newRow("a webhook") << "https://hooks.example/services/%" << "T0/B0/x8Kq2ZvT9mB4tR8wLc3NpY7d";
    QTest::newRow("a Secret's data") << "kind: Secret\ndata:\n  a: %\n" << "aHVudGVyMg==";
    QTest::newRow("private key cut short") << "key %" << QString("-----BEGIN %1 KEY-----\nAAAA").arg("EC PRIVATE");
}

void TestRedactor::masksCredentialShapes()
{
    QFETCH(QString, text);
    QFETCH(QString, credential);
    const QString masked = QString(text).replace(u'%', Redactor::mask());
    QCOMPARE(Redactor().text(text.replace(u'%', credential)), masked);
    QCOMPARE(Redactor().text(masked), masked);
}

void TestRedactor::leavesNearMisses_data()
{
    QTest::addColumn<QString>("text");
    QTest::newRow("a missing Secret") << "secret \"smtp-credentials\" not found";
    QTest::newRow("a failed sign-in") << "password authentication failed for user app";
    QTest::newRow("an error about a token") << "cannot read token: no such file or directory";
    QTest::newRow("a one-word error about a token") << "failed to fetch token: unauthorized";
    QTest::newRow("a placeholder") << "DB_PASSWORD=$(PASSWORD) redis://:${PASS}@cache";
    QTest::newRow("a path") << "token=/var/run/secrets/token";
    QTest::newRow("a switch") << "automountServiceAccountToken: false";
    QTest::newRow("a URL with a port") << "http://inventory:80/users/a@example.test";
    QTest::newRow("an image digest") << "nginx:1.27@sha256:" + QString(64, u'a');
    QTest::newRow("a pod name that holds sk-") << "task-runner-7d9f8b6c5d-xkz2p-and-more-words";
    QTest::newRow("ids") << "uid 3f2c1a9e-7b4d-4c1e-9a55-0d6f1b2c3e4f commit 9fceb02d0ae598e95dc970b74767f19372d61af8";
    QTest::newRow("a request's id") << "x-amz-request-id: fK7q2ZxV9mB4tR8wLc3N requestId=req_x8Kq2ZvT9mB4tR8wLc3N";
    QTest::newRow("an address to sign in at")
        << "https://login.test/auth?state=fK7q2ZxV9mB4tR8wLc3N&code_challenge=x8Kq2ZvT9mB4tR8wLc3N&scope=openid";
    QTest::newRow("a tool call's id") << "id: toolu_01A09q90qW90lq917835Lq9xZ";
    QTest::newRow("classes") << "at io.netty.Http2ConnectionHandler$FrameDecoder.decode(X509v3SubjectAltName.java:12) "
                                "TokenExpiredError: jwt expired";
    QTest::newRow("settings about credentials")
        << "tokenPath=token secretName: db PASSWORD_MIN_LENGTH=12 max_tokens=4096 token_ttl: 1h";
    QTest::newRow("a host and an image")
        << "dial auth:8080, pull ghcr.io/shop/auth:v1.4.2-rc1, proxy_pass http://token-service:80;";
    QTest::newRow("MySQL's refusal") << "Access denied for user 'app'@'10.0.0.1' (using password: YES)";
    QTest::newRow("a missing key") << "couldn't find key DB_PASSWORD in Secret shop/db2-creds";
    QTest::newRow("a file") << "open /run/secrets/db-password: permission denied";
    QTest::newRow("code") << "password = os.environ['DB_PASSWORD']";
    QTest::newRow("an empty value") << "DB_PASSWORD= DB_USER=app";
    QTest::newRow("other short flags") << "mkdir -p /var/Data1 && redis-cli -p 6379 && docker run -u 1000:1000";
    QTest::newRow("a list of names") << "missing: [\"DB_PASSWORD\", \"DB_USER\"]";
    QTest::newRow("prose about bearer tokens") << "invalid bearer token, bearer authentication failed";
}

void TestRedactor::leavesNearMisses()
{
    QFETCH(QString, text);
    QCOMPARE(Redactor().text(text), text);
}

void TestRedactor::masksWhatItLearnt_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    QTest::newRow("the value") << "said opensesame42!" << "said %!";
    QTest::newRow("inside a word") << "xopensesame42x" << "x%x";
    QTest::newRow("in base64") << "b3BlbnNlc2FtZTQy" << "%";
    QTest::newRow("split by a terminal escape") << "open\x1b[0msesame42" << "%";
    QTest::newRow("a short one only as a word") << "pear appears" << "% appears";
    QTest::newRow("within other base64") << "got dXNlcjpvcGVuc2VzYW1lNDI= back" << "got % back";
    QTest::newRow("in hex") << "6f70656e736573616d653432" << "%";
    QTest::newRow("URL-encoded") << "using a%40b%2Fc+d9" << "using %";
    QTest::newRow("escaped in JSON") << "a\\u0040b\\/c+d9" << "%";
    QTest::newRow("a line of a file") << "stripe 5d41402abc4b2a76b9719d91" << "stripe %";
    QTest::newRow("its beginning") << "key 5d41402a..." << "key %...";
    QTest::newRow("the password of an address") << "login app/wombat at db.shop.svc" << "login app/% at db.shop.svc";
    QTest::newRow("its end, taken for a host") << "no host \"otterLane31@db\"" << "no host \"%db\"";
    QTest::newRow("its end, in lower case") << "lookup otterlane31: no such host" << "lookup %: no such host";
    QTest::newRow("its start, taken for a port") << "invalid port \":Heron77\"" << "invalid port \":%\"";
    QTest::newRow("a plain word only as its end") << "no host stone@db for stone" << "no host %db for stone";
    QTest::newRow("a PIN") << "with 48213" << "with %";
    QTest::newRow("a name, as a value") << "state with <postgres>" << "state with <%>";
    QTest::newRow("a name, as a name") << "postgres:5432 refused user \"postgres\""
                                       << "postgres:5432 refused user \"postgres\"";
    QTest::newRow("not a setting") << "env=production in production" << "env=production in production";
    QTest::newRow("not a port") << "port 5432" << "port 5432";
    QTest::newRow("not the name of an object") << "orders-db" << "orders-db";
}

void TestRedactor::masksWhatItLearnt()
{
    QFETCH(QString, text);
    QFETCH(QString, expected);
    Redactor redactor;
    redactor.learnFrom(fromYaml(
        "{kind: Secret, data: {a: b3BlbnNlc2FtZTQy, password: cGVhcg==, port: NTQzMg==, host: b3JkZXJzLWRi}}"));
    redactor.learnFrom(secretWith({{"b", "a@b/c+d9"},
                                   {"app.env", "A=1\nSTRIPE=5d41402abc4b2a76b9719d91\n"},
                                   {"url", "postgres://app:wombat@db.shop.svc/shop"},
                                   {"PIN", "48213"},
                                   {"QUEUE_PASSWORD", "Xy@otterLane31"},
                                   {"CACHE_PASSWORD", "Heron77#stone"},
                                   {"DB_PASSWORD", "postgres"},
                                   {"APP_ENV", "production"}}));
    redactor.allow("postgres");
    QCOMPARE(redactor.text(text), expected.replace(u'%', Redactor::mask()));
}

void TestRedactor::masksObjects_data()
{
    QTest::addColumn<QString>("yaml"); // Only the word hunter2 is to be masked.
    QTest::newRow("Secret data") << "{kind: Secret, data: {user: hunter2}, stringData: {a: hunter2}}";
    QTest::newRow("variables") << "[{name: API_TOKEN, value: hunter2}, {name: MODE, value: fast}]";
    QTest::newRow("arguments") << "[--password, hunter2, --token, $(TOKEN), --port, '80']";
    QTest::newRow("a short flag") << "{command: [mysql], args: [-h, db, -phunter2]}";
    QTest::newRow("an id stays") << "{name: BUILD_ID, value: fK7q2ZxV9mB4tR8wLc3N}";
    QTest::newRow("last applied") << "{kubectl.kubernetes.io/last-applied-configuration: hunter2}";
    QTest::newRow("references stay") << "{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}";
    QTest::newRow("volumes stay") << "{secret: {secretName: tls}, topologyKey: zone}";
}

void TestRedactor::masksObjects()
{
    QFETCH(QString, yaml);
    const Json value = fromYaml(yaml);
    QCOMPARE(Redactor().json(value), fromYaml(yaml.replace("hunter2", Redactor::mask())));
}

void TestRedactor::learnsCredentialsKeptInConfigMaps()
{
    Redactor redactor;
    redactor.learnFrom(
        test::fromYaml("{kind: ConfigMap, data: {DB_PASSWORD: Tulip-9911, cache.key: users, HOST: db-01}}"));
    QCOMPARE(redactor.text("users on db-01 with Tulip-9911"), "users on db-01 with " + Redactor::mask());
}

void TestRedactor::keepsControlCharactersOfHarmlessValues()
{
    Redactor redactor;
    redactor.learn("first-line\r\nsecond-line");
    QCOMPARE(redactor.json("a\r\nb\x1b[0m"), Json("a\r\nb\x1b[0m"));
    QCOMPARE(redactor.json("is first-line\r\nsecond-line"), Json(QString("is " + Redactor::mask())));
}

void TestRedactor::masksAnyValueUnderAnyKey()
{
    TextDice dice;
    for (int i = 0; i < 2000; ++i) {
        const QString key = dice.oneOf({"", "db_", "SMTP_", "app.mail.", "x-"})
                            + dice.oneOf({"password", "PASSWD", "pwd", "clientSecret", "api_key", "TOKEN"})
                            + dice.oneOf({"", "", "_2", "_PROD"});
        const QString syntax = dice.oneOf({"%1=%2", "%1 = %2", "%1: %2", "%1: '%2'", "\"%1\":\"%2\"", "<%1>%2</%1>",
                                           "--%1 %2", "'%1' => '%2'", "\\\"%1\\\": \\\"%2\\\"", "set('%1', '%2')",
                                           "name=\"%1\" value=\"%2\"", "%1=&quot;%2&quot;"});
        const QString around = dice.oneOf({"%1", "host: db\n%1\nport: 5432", "level=info %1 port=5432", "%1\r\n"});
        const QString masked = around.arg(syntax.arg(key, Redactor::mask())).remove(u'\r');
        QCOMPARE(Redactor().text(around.arg(syntax.arg(key, dice.password("!@#^*-_+/")))), masked);
        QCOMPARE(Redactor().text(masked), masked);
    }
}

void TestRedactor::masksAnyKnownValueInAnyEncoding()
{
    TextDice dice;
    QMap<QString, QString> values;
    for (int i = 0; i < 2000; ++i)
        values.insert(QString("k%1").arg(i), dice.password("!@#$^&*/+<>\"\\ é"));
    Redactor redactor;
    redactor.learnFrom(secretWith(values));
    for (const QString &value : std::as_const(values)) {
        const QString spelt = dice.oneOf(
            {value, QString::fromLatin1(QUrl::toPercentEncoding(value)), value.toHtmlEscaped(),
             QString::fromUtf8(Json(value).dump()).mid(1).chopped(1), QString::fromLatin1(value.toUtf8().toHex()),
             QString::fromLatin1(QString(dice.text("abc", 0, 2) + value).toUtf8().toBase64())});
        QCOMPARE(redactor.text("pod web got " + spelt + " at db:5432"),
                 "pod web got " + Redactor::mask() + " at db:5432");
    }
}

void TestRedactor::masksRandomTokensAndNoIds()
{
    TextDice dice;
    int missed = 0;
    for (int i = 0; i < 2000; ++i) {
        const QString token = dice.text(TextDice::base62, 20, 48);
        missed += Redactor().text("got " + token).contains(token) ? 1 : 0;
        const QString suffix = "bcdfghjklmnpqrstvwxz2456789";
        const QString ids = QString("pod %1-%2-%3 at %4@sha256:%5 in /var/lib/kubelet/pods/%6")
                                .arg(dice.oneOf({"web", "auth", "token-service"}), dice.text(suffix, 8, 10),
                                     dice.text(suffix, 5, 5), "shop/auth:" + dice.text(TextDice::hex, 7, 40),
                                     dice.text(TextDice::hex, 64, 64), dice.text(TextDice::hex, 32, 32));
        QCOMPARE(Redactor().text(ids), ids);
    }
    // A few read as words by chance.
    QVERIFY2(missed < 40, qPrintable(QString::number(missed)));
}

void TestRedactor::passesTheStoredSets_data()
{
    QTest::addColumn<Json>("example");
    for (const QString &set : QStringList{"first", "second"}) {
        QFile file(QString(STORED_FOLDER "/../redaction/%1.json").arg(set));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QList<Json> examples = Json::parse(file.readAll()).value_or(Json()).items();
        QVERIFY(!examples.isEmpty());
        for (const Json &example : examples)
            QTest::addRow("%s: %s", qPrintable(set), qPrintable(example["name"].text())) << example;
    }
}

void TestRedactor::passesTheStoredSets()
{
    QFETCH(Json, example);
    Redactor redactor;
    for (const Json &object : example["known"].items()) {
        if (object["kind"] != "Secret")
            redactor.allow(object["metadata"]["name"].text());
        redactor.learnFrom(object);
    }
    const QString shown = example["object"] ? QString::fromUtf8(redactor.json(example["object"]).dump())
                                            : redactor.text(example["text"].text());
    for (const QString &secret : example["secret"].texts())
        QVERIFY2(!shown.contains(secret), qPrintable(shown));
    for (const QString &needed : example["keep"].texts())
        VERIFY_CONTAINS(shown, needed);
}

PODWRIGHT_TEST(TestRedactor)

} // namespace podwright::test

#include "TestRedactor.moc"
