// Registers a Qt Test class under its file's name, so that a folder of tests is one program.
#pragma once

#include <QTest>

#include <memory>

namespace warren::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* file, TestFactory factory) noexcept;

} // namespace warren::test

#define WARREN_TEST(Class)                                                                                   \
    [[maybe_unused]] const bool registered##Class = ::warren::test::registerTest(                            \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
