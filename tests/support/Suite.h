#pragma once

#include <QTest>

#include <memory>

// Many QtTest classes in one executable. A test file ends with:
//
//     PODWRIGHT_TEST(TestYaml)
//     #include "TestYaml.moc"

namespace podwright::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char *name, TestFactory create) noexcept;

/// Runs every registered class, or the one that the first argument names; other arguments go to QtTest.
/// Call it from main() once the application object exists. Returns the exit status.
int runTests(QStringList arguments);

} // namespace podwright::test

#define PODWRIGHT_TEST(Class)                                                                                          \
    static const bool registered##Class =                                                                              \
        podwright::test::registerTest(#Class, [] { return std::unique_ptr<QObject>(new (Class)); });
