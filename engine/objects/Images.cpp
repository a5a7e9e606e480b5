#include "objects/Images.h"

#include "base/Text.h"

#include <QMap>

namespace podwright::objects {

namespace {

const QMap<QString, WellKnownImage> &imageFacts()
{
    static const QMap<QString, WellKnownImage> facts{
        {"nginx",
         {"nginx",
          80,
          {"/var/cache/nginx", "/var/run"},
          {"CHOWN", "SETGID", "SETUID", "NET_BIND_SERVICE"},
          "/etc/nginx/conf.d"}},
        {"nginx-unprivileged", {"nginx", 8080, {"/tmp"}, {}, "/etc/nginx/conf.d"}},
        {"httpd", {"httpd-foreground", 80, {"/usr/local/apache2/logs"}, {"SETGID", "SETUID", "NET_BIND_SERVICE"}}},
        {"redis", {"redis-server", 6379, {"/data"}, {"SETGID", "SETUID"}}},
        {"valkey", {"valkey-server", 6379, {"/data"}, {"SETGID", "SETUID"}}},
        {"postgres", {"postgres", 5432, {"/var/run/postgresql", "/tmp"}, {"CHOWN", "FOWNER", "SETGID", "SETUID"}}},
        {"mysql", {"mysqld", 3306, {"/var/run/mysqld", "/tmp"}, {"CHOWN", "SETGID", "SETUID"}}},
        {"mariadb", {"mariadbd", 3306, {"/run/mysqld", "/tmp"}, {"CHOWN", "SETGID", "SETUID"}}},
        {"mongo", {"mongod", 27017, {"/tmp"}, {"CHOWN", "SETGID", "SETUID"}}},
        {"memcached", {"memcached", 11211}},
    };
    return facts;
}

} // namespace

WellKnownImage wellKnownImage(const QString &name)
{
    return imageFacts().value(name);
}

QStringList wellKnownImageNames()
{
    return imageFacts().keys()
           + QStringList{"alpine", "busybox", "debian", "golang", "node", "python", "rabbitmq", "ubuntu"};
}

QStringList programsIn(const QString &image)
{
    static const QHash<QString, QStringList> companions{{"python", {"python", "python3", "pip"}},
                                                        {"node", {"node", "npm"}},
                                                        {"eclipse-temurin", {"java"}},
                                                        {"openjdk", {"java"}},
                                                        {"curl", {"curl"}},
                                                        {"redis", {"redis-cli"}},
                                                        {"postgres", {"psql", "pg_isready", "pg_dump"}},
                                                        {"mysql", {"mysql", "mysqladmin"}}};
    const QString name = repositoryOf(image).section(u'/', -1);
    const bool hasBusybox = matches(image, R"(\b(alpine|busybox))");
    QStringList programs = companions.value(name) + QStringList{wellKnownImage(name).program};
    if ((hasBusybox || wellKnownImageNames().contains(name) || companions.contains(name))
        && !matches(image, "distroless|chainguard|cgr\\.dev"))
        programs += QStringList{"sh", "sleep", "echo", "test", "cat", "mkdir", "chown", "chmod", "gzip", "timeout"};
    if (hasBusybox)
        programs += QStringList{"wget", "nslookup"};
    if (name == "busybox")
        programs << "httpd";
    programs.removeAll(QString());
    return programs;
}

QString repositoryOf(const QString &image)
{
    return capture(image, R"(^(.*?)(?::[^/@]*)?(?:@.*)?$)");
}

} // namespace podwright::objects
