// Builds and runs the examples of docs/embedding.md from an installed copy, outside the checkout.
#include "tests/support/program.h"
#include "tests/support/test.h"

namespace warren::test {
namespace {

class EmbeddingTest : public QObject {
    Q_OBJECT

    Folder folder_;

    /// Its output, and what went wrong.
    QString shell(const QString& script)
    {
        const Finished finished =
            shellIn(folder_, "set -e; export LD_LIBRARY_PATH=$(dirname $(find $PWD -name libwarren.so)); "
                             "examples=$PWD/moved/share/doc/libwarren-dev/examples; " +
                                 script);
        return finished.status == 0 ? finished.out : finished.out + finished.err;
    }

    void checkDigs(const QString& output)
    {
        const QString hash =
            warrenIn(folder_, "run mines --seed 9 --out level.txt --json").json()["hash"].toString();
        QVERIFY2(output.contains("hash: " + hash + '\n') && hash.size() == 16, qPrintable(output));
        const QString level = folder_.read("level.txt");
        QCOMPARE(output.left(level.size()).count('.'), level.count('.'));
    }

    QString play(const QString& arguments)
    {
        return shell("rm -rf game; cp -r $examples/delve game; mv game/main.lua game/game.lua; "
                     "cp '" WARREN_SOURCE_DIR "/tests/docs/player.lua' game/main.lua; "
                     "HOME=$PWD XDG_RUNTIME_DIR=$PWD xvfb-run -a love game " +
                     arguments)
            .trimmed();
    }

private slots:
    void initTestCase()
    {
        if (QByteArray(WARREN_FLAGS).contains("-fsanitize"))
            QSKIP("A plain program cannot load a sanitized library. core/api tests it.");
        const Finished install =
            shellIn(folder_, "set -e; for part in library development; do cmake --install '" WARREN_BUILD_DIR
                             "' --component $part --prefix $PWD/installed; done; mv installed moved");
        QVERIFY2(install.status == 0, qPrintable(install.err));
    }

    void theLibraryShowsOnlyItsHeaderAndNeedsNoQt()
    {
        const QString shown =
            shell("nm -D --defined-only --format=just-symbols $LD_LIBRARY_PATH/libwarren.so | sort");
        QCOMPARE(shown, shell("grep -oP '^[a-z].* \\Kwarren_\\w+(?=\\()' moved/include/warren.h | sort"));
        QVERIFY(shown.contains("warren_open\n"));
        QVERIFY(shell("readelf -d $LD_LIBRARY_PATH/libwarren.so").contains("NODELETE"));
        const QString needed = shell("ldd $LD_LIBRARY_PATH/libwarren.so");
        QVERIFY2(needed.contains("libc.so") && !needed.contains("Qt"), qPrintable(needed));
    }

    void theCExampleBuildsWithPkgConfig()
    {
        const QString build = "export PKG_CONFIG_PATH=$LD_LIBRARY_PATH/pkgconfig; cc -std=c99 -Wall -Wextra "
                              "-Wpedantic -Werror $examples/dig.c -o dig ";
        checkDigs(shell(build + "$(pkg-config --cflags --libs warren); ./dig mines 9"));
        checkDigs(shell(
            build +
            "-l:libwarren.a $(pkg-config --cflags --libs --static warren) -Wl,--as-needed; ./dig mines 9"));
        QVERIFY(shell("./dig mimes").startsWith("unknown scenario 'mimes'"));
    }

    void theCExampleBuildsWithCMake()
    {
        checkDigs(shell("cmake -G Ninja -S $examples -B built -DCMAKE_PREFIX_PATH=$PWD/moved >&2; ninja -C "
                        "built >&2; built/dig mines 9"));
        checkDigs(shell("LD_LIBRARY_PATH= built/dig_static mines 9"));
    }

    void theGameCanBeWon() { QCOMPARE(play("1 walks"), "The crown is yours! Floor 3, dug meanwhile"); }

    void houndsEatAPlayerWhoStandsStill()
    {
        QCOMPARE(play("1 stands"), "The hounds have you. Floor 1, dug meanwhile");
    }
};

} // namespace

WARREN_TEST(EmbeddingTest)

} // namespace warren::test

#include "embedding_test.moc"
