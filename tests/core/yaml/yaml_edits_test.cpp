#include "core/design/library.h"
#include "core/yaml/edits.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace warren;

namespace {

const QString kCommented = "# About the mole.\n"
                           "name: mole   # its name\n"
                           "tags: [a, 'b']\n"
                           "energy: {start: 5}\n"
                           "rules:\n"
                           "  # First.\n"
                           "  - name: dig  # keen\n"
                           "    pattern: |   # facing up\n"
                           "        #%#\n"
                           "        ?@?\n"
                           "    do: [dig, move]\n"
                           "\n"
                           "  - use: wander\n"
                           "    # Last.\n"
                           "# The end.\n";

Node valueFrom(const std::string& yaml)
{
    return parseYaml(yaml, "value");
}

void collectPaths(const Node& node, const Path& path, std::vector<Path>& paths)
{
    for (int index = 0; index < std::ssize(node.items); ++index) {
        paths.push_back(node.isMap() ? path / node.items[index].key : path / index);
        collectPaths(node.items[index], Path(paths.back()), paths);
    }
}

/// In every style of line ending, the edit changes `from` to `to` and nothing else.
void expectEdit(const std::function<void(YamlText&)>& edit, const QString& from, const QString& to)
{
    const QString wanted = QString(kCommented).replace(from, to);
    QVERIFY(wanted != kCommented);
    for (const QString ending : {"\n", "\r\n", "\r"}) {
        const auto saved = [&](const QString& text) {
            return ending == "\n" ? text
                                  : QChar(QChar::ByteOrderMark) + text.chopped(1).replace('\n', ending);
        };
        YamlText text(saved(kCommented).toStdString(), "mole.yaml");
        edit(text);
        QCOMPARE(QByteArray::fromStdString(text.text()), saved(wanted).toUtf8());
    }
}

} // namespace

class YamlEditsTest : public QObject {
    Q_OBJECT

private slots:
    void oneFieldChangesOneLine()
    {
        expectEdit([](YamlText& text) { text.set({"name"}, Node::scalar("#1: vole")); }, "name: mole",
                   "name: \"#1: vole\"");
        expectEdit([](YamlText& text) { text.set({"energy", "upkeep"}, numberNode(0.1)); }, "5}",
                   "5, upkeep: 0.1}");
        expectEdit([](YamlText& text) { text.set({"tags"}, valueFrom("[c, b]")); }, "[a,", "[c,");
        expectEdit([](YamlText& text) { text.set({"rules", 0, "pattern"}, Node::scalar("#%#\n.@?\n")); },
                   "?@?", ".@?");
        expectEdit([](YamlText& text) { text.remove({"rules", 0, "do", 0}); }, "dig, move", "move");
        expectEdit([](YamlText& text) { text.remove({"energy"}); }, "energy: {start: 5}\n", "");
        expectEdit([](YamlText& text) { text.renameKey({"energy", "start"}, "max"); }, "start", "max");
    }

    void manyChangesGoInTogether()
    {
        expectEdit(
            [](YamlText& text) {
                text.setEach({{{"tags"}, valueFrom("['x, y', z]")},
                              {{"name"}, Node::scalar("a, b")},
                              {{"energy", "max"}, numberNode(9)}});
            },
            "mole   # its name\ntags: [a, 'b']\nenergy: {start: 5}",
            "a, b   # its name\ntags: [\"x, y\", z]\nenergy: {start: 5, max: 9}");
        expectEdit([](YamlText& text) { text.insertEach({"tags"}, 1, valueFrom("[x, y]").items); }, "[a, ",
                   "[a, x, y, ");
        expectEdit(
            [](YamlText& text) { text.insertEach({"rules"}, 2, valueFrom("[{do: dig}, {do: fill}]").items); },
            "# Last.\n", "# Last.\n\n  - do: dig\n\n  - do: fill\n");
    }

    void aNewKeyGoesWhereTheTableHasIt()
    {
        expectEdit([](YamlText& text) { text.set({"pace"}, numberNode(2)); }, "energy:", "pace: 2\nenergy:");
        expectEdit([](YamlText& text) { text.set({"traits", "far"}, numberNode(2)); },
                   "energy:", "traits:\n  far: 2\nenergy:");
        expectEdit([](YamlText& text) { text.set({"rules", 0, "rotate"}, Node::scalar("true")); },
                   "    do:", "    rotate: true\n    do:");
    }

    void rulesKeepTheirComments()
    {
        const QString first = kCommented.section('\n', 5, 10) + "\n";
        const QString second = "  - use: wander\n    # Last.\n";
        expectEdit([](YamlText& text) { text.move({"rules"}, 0, 1); }, first + "\n" + second,
                   second + "\n" + first);
        expectEdit([](YamlText& text) { text.remove({"rules", 0}); }, first + "\n", "");
        expectEdit([](YamlText& text) { text.remove({"rules", 1}); }, "\n" + second, "");
        expectEdit([](YamlText& text) { text.insertText({"rules"}, 2, text.itemText({"rules"}, 0)); }, second,
                   second + "\n" + first);
        expectEdit([](YamlText& text) { text.insert({"rules"}, 0, valueFrom("{do: wait}")); }, first,
                   "  - do: wait\n\n" + first);
    }

    void aNameKeepsItsCommentWhenItsFileTakesItsPlace()
    {
        YamlText text("species:\n  - mole  # It digs.\n  - vole\n", "file");
        text.expandNames({"species"}, {{0, "name: mole\n"}, {1, "name: vole\n"}});
        QCOMPARE(text.text(), "species:\n  # It digs.\n  - name: mole\n  - name: vole\n");
    }

    void anyTextReadsBack()
    {
        for (const std::string text : {"", "null", "~", "a,\"b\"", "=1+1", "- x", "a: b", " x ", "a\\b",
                                       "x\ny", "[", "é #", "?", "-"}) {
            YamlText file("a: 1\nb: [1]\n", "file");
            file.set({"a"}, Node::scalar(text));
            file.set({"b", 0}, Node::scalar(text));
            const Node root = valueFrom(file.text());
            QCOMPARE(root["a"].text, text);
            QCOMPARE(root["b"].items.at(0).text, text);
        }
    }

    void randomEditsOfRealFilesAllTakeEffect()
    {
        std::vector<std::string> texts{
            kCommented.toStdString(),
            "---\nname:\n  long\n  name\nrules:\n-\n  do: [dig: ahead, {breed, at: left},]\n- do:\n  - move\n"
            "  - ~\n  if:\nabout: >-\n  folded\n\n  text\n\"tags\" : [\n  a,\n  b\n]\n...\n"};
        for (const Source::Kind kind : {Source::Kind::Species, Source::Kind::Scenario})
            for (const Source& source : shippedSources(kind))
                texts.push_back(source.text);
        const Node values = valueFrom(
            "[7, \"a: b\", \"#.\\n.@\\n\", [], [1, 2], {min: 1}, {name: x, do: [wait]}, [{do: dig}]]");
        QRandomGenerator random(4);
        for (int round = 0; round < 120; ++round) {
            YamlText text(texts[round % 2 == 0 ? round / 2 % 2 : random.bounded(int(texts.size()))], "file");
            for (int step = 0; step < 5; ++step) {
                std::vector<Path> paths;
                collectPaths(text.root(), {}, paths);
                if (paths.empty())
                    break;
                const Path path = paths[random.bounded(int(paths.size()))];
                const Node old = *findAt(text.root(), path);
                const Node& value = values.items[random.bounded(int(values.items.size()))];
                const int size = int(old.items.size());
                const int choice = random.bounded(4);
                const std::string before = text.text();
                Node wanted = old;
                const QString refusal = test::refusalOf([&] {
                    if (choice == 0 && size > 0) {
                        const int index = random.bounded(size);
                        text.remove(old.isMap() ? path / old.items[index].key : path / index);
                        wanted.items.erase(wanted.items.begin() + index);
                    } else if (choice == 1 && old.isList()) {
                        const int index = random.bounded(size + 1);
                        text.insert(path, index, value);
                        wanted.items.insert(wanted.items.begin() + index, value);
                    } else if (choice == 2 && old.isList() && size > 0) {
                        text.move(path, 0, size - 1);
                        std::ranges::rotate(wanted.items, wanted.items.begin() + 1);
                    } else {
                        text.set(path, wanted = value);
                    }
                });
                QVERIFY2(refusal.isEmpty(),
                         qPrintable(refusal + QString(" %1 ").arg(choice) +
                                    QString::fromStdString(flowYaml(value) + "\n" + before)));
                QVERIFY(*findAt(valueFrom(text.text()), path) == wanted);
            }
        }
    }
};

WARREN_TEST(YamlEditsTest)
#include "yaml_edits_test.moc"
