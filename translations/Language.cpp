#include "translations/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <mutex>

namespace podwright {

namespace {

constexpr QLatin1StringView sourceLanguage("en");
constexpr QLatin1StringView builtInCatalogues(":/translations");
constexpr QLatin1StringView translatorName("podwrightLanguage");

QString languageOfSystem()
{
    const QStringList shipped = shippedLanguages();
    for (QString wanted : QLocale::system().uiLanguages()) {
        wanted.replace(u'-', u'_');
        for (const QString &code : {wanted, wanted.section(u'_', 0, 0)}) {
            if (shipped.contains(code))
                return code;
        }
    }
    return sourceLanguage;
}

// A QTranslator of Qt 6.12 gives no text to a thread while another is asking, which would leave words in English.
class SharedTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int count) const override
    {
        const std::scoped_lock lock(m_mutex);
        return QTranslator::translate(context, source, comment, count);
    }

private:
    mutable std::mutex m_mutex;
};

bool installCatalogue(const QString &name, const QString &folder)
{
    auto *translator = new SharedTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    return translator->load(name, folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList shippedLanguages()
{
    QStringList codes{sourceLanguage};
    for (const QString &file : QDir(builtInCatalogues).entryList({"podwright_*.qm"}, QDir::Files, QDir::Name))
        codes.append(file.section(u'_', 1).section(u'.', 0, 0));
    codes.removeDuplicates();
    return codes;
}

void installLanguage(const QString &code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(translatorName, Qt::FindDirectChildrenOnly));

    const bool isChosen = shippedLanguages().contains(code);
    const QString language = isChosen ? code : languageOfSystem();
    // The system knows the region, and with it how to write dates and numbers.
    const bool keepsFormats = !isChosen || QLocale::system().language() == QLocale(language).language();
    QLocale::setDefault(keepsFormats ? QLocale::system() : QLocale(language));

    if (!installCatalogue("qtbase_" + language, builtInCatalogues))
        installCatalogue("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has a catalogue too, for its plurals.
    installCatalogue("podwright_" + language, builtInCatalogues);
}

} // namespace podwright
