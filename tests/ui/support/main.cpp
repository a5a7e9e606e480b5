#include "support/Suite.h"
#include "translations/Language.h"

#include <QApplication>

int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char *key : {"OPENAI_API_KEY", "TAVILY_API_KEY", "PINECONE_API_KEY"})
        qunsetenv(key); // Even a scripted server is not to see the user's.
    const QApplication application(argc, argv);
    podwright::installLanguage("en");
    return podwright::test::runTests(QCoreApplication::arguments());
}
