// Random work in the window and outside it, in a folder of scenarios that share files. After every step:
// no other scenario runs differently, nothing written outside is overwritten unasked, what was saved opens as
// the same design, and nothing typed is dropped. WARREN_SEED and WARREN_ROUNDS give other and longer runs.
#include "core/design/design_files.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "core/yaml/writing.h"
#include "tests/support/pond_files.h"
#include "tests/support/test.h"
#include "tests/walkthrough/forms.h"
#include "widgets/editors/restart.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <fmt/format.h>
#include <set>

using namespace warren;
using namespace warren::test;

namespace {

class Model {
public:
    explicit Model(int seed) : random_(seed)
    {
        write("newt.yaml", "# Shared.\nname: newt\npace: 2\nrules:\n  - use: paddle\n");
        write("eft.yaml", "name: eft\npace: 3\nrules:\n  - use: roam\n");
        write("paddle.yaml", "group: paddle\nrules:\n  - {target: {neighbour: free}, do: move}\n");
        write("life.yaml", "part: life\nspecies: [newt, sheep]\nstart: [{release: sheep, count: 3}]\n");
        write("cave.txt", "########\n#......#\n#......#\n#......#\n########\n");
        write("a.yaml",
              "name: a\nlevel: cave.txt\nstart:\n  - {release: newt, count: 2}\n  - {release: eft}\n");
        write("b.yaml", "size: 9x9\nlevel: open\ninclude: [life]\nstart: [{release: newt}]\n");
        write("c.yaml", "level: cave.txt\nspecies: [sheep, rabbit]\nstart: [{release: rabbit, count: 2}]\n");
        write("sub/d.yaml", "size: 9x9\nlevel: open\nspecies: [../newt.yaml]\nstart: [{release: newt}]\n");
        write("run.warren", snapshotBytes(History(openDesign(path("b.yaml"))).recording()));
        driver_ = std::make_unique<Driver>(path("a.yaml").c_str());
        QObject::connect(&window(), &MainWindow::fileUsed, [this](const QString& used) {
            targets_.insert(used.toStdString());
            everSaved_.push_back(openDocument(used.toStdString()).history.simulation().design());
            checkSaved(used.toStdString());
        });
        // A snapshot that has been read is saved again as other bytes.
        QObject::connect(&document(), &Document::opened, [this] {
            if (document().files().isSnapshot())
                outside_.erase(document().files().path());
        });
        runs_ = runsOnDisk();
    }

    /// The last steps, and the answers to their questions.
    std::string log() const { return log_.substr(log_.size() - std::min<std::size_t>(log_.size(), 700)); }

    /// Throws if a promise is broken.
    void step()
    {
        const std::vector<std::pair<const char*, void (Model::*)()>> steps{
            {"open", &Model::open},       {"edit", &Model::edit},       {"edit", &Model::edit},
            {"type", &Model::type},       {"paint", &Model::paint},     {"roll", &Model::roll},
            {"save", &Model::save},       {"save", &Model::save},       {"save as", &Model::saveAs},
            {"outside", &Model::outside}, {"outside", &Model::outside}, {"wait", &Model::awaitReload},
            {"borrow", &Model::borrow},   {"undo", &Model::undo},       {"play", &Model::play},
            {"close", &Model::close}};
        const auto& [name, take] = pick(steps);
        log_ += fmt::format("\n{}", name);
        targets_.clear();
        (this->*take)();
        answerAll();
        checkRuns();
        checkOutsideMarks();
        checkTypedMarks();
    }

private:
    MainWindow& window() { return driver_->window(); }
    Document& document() { return driver_->document(); }
    std::string path(const std::string& name) const { return folder_.path("work/" + name); }
    void write(const std::string& name, const std::string& bytes) const
    {
        folder_.write("work/" + name, bytes);
    }
    std::string newMark() { return fmt::format("# mark {}.", ++marks_); }

    template <class List>
    const typename List::value_type& pick(const List& list)
    {
        return *std::next(list.begin(), random_.bounded(static_cast<int>(list.size())));
    }

    static void require(bool holds, const std::string& promise)
    {
        if (!holds)
            throw std::runtime_error("broken: " + promise);
    }

    std::vector<std::string> scenarios() const
    {
        std::vector<std::string> paths;
        for (const char* name :
             {"a.yaml", "b.yaml", "c.yaml", "sub/d.yaml", "e.yaml", "sub/f.yaml", "sheep.yaml"})
            paths.push_back(path(name));
        return paths;
    }

    std::map<std::string, std::string> runsOnDisk() const
    {
        std::map<std::string, std::string> runs;
        for (const std::string& scenario : scenarios())
            if (isFile(scenario))
                runs[scenario] = hashAfterRun(openDesign(scenario));
        return runs;
    }

    // The steps

    void open()
    {
        const std::string chosen = random_.bounded(5) == 0 ? path("run.warren") : pick(runs_).first;
        log_ += ' ' + fileNameOf(chosen);
        window().open(chosen.c_str());
    }

    void edit()
    {
        const DesignPtr design = document().design();
        const std::string& name = design->species[pick(design->listed)].name;
        const bool ofGroup = random_.bounded(3) == 0;
        log_ += ' ' + name + (ofGroup ? "'s group" : "");
        if (!document().typing().empty())
            return;
        document().apply(edited(design,
                                [&](Draft& draft) {
                                    const std::vector<Address> groups = draft.all(Source::Kind::Group);
                                    if (ofGroup && !groups.empty())
                                        draft.set(pick(groups) / "rules" / 0 / "chance",
                                                  numberNode(random_.bounded(1, 9) / 10.0));
                                    else
                                        draft.set(draft.species(name) / "pace",
                                                  numberNode(random_.bounded(1, 9)));
                                }),
                         "Edit");
    }

    /// A comment, and sometimes half a line after it, which the next typing takes away again.
    void type()
    {
        showEditorTab(*driver_, "YAML");
        auto& yaml = driver_->find<QPlainTextEdit>("yaml");
        if (yaml.toPlainText().endsWith("[[")) {
            QTest::keyClick(&yaml, Qt::Key_End, Qt::ControlModifier);
            for (int letter = 0; letter < 2; ++letter)
                QTest::keyClick(&yaml, Qt::Key_Backspace);
        } else {
            auto& files = driver_->find<QComboBox>("yamlFile");
            files.setCurrentIndex(random_.bounded(files.count()));
            emit files.activated(files.currentIndex());
            QTest::keyClick(&yaml, Qt::Key_End, Qt::ControlModifier);
            typed_.push_back({newMark(), document().saved()});
            yaml.insertPlainText(QString::fromStdString('\n' + typed_.back().mark +
                                                        (random_.bounded(4) == 0 ? "\n[[" : "\n")));
            log_ += fmt::format(" {} in {}", typed_.back().mark, files.currentText().toStdString());
        }
        emit document().typingWanted();
    }

    void paint()
    {
        const Point cell{random_.bounded(1, 4), random_.bounded(1, 3)};
        const Change change =
            random_.bounded(2) == 0
                ? Change(Paint{Brush::Door, {{cell.x, cell.y, 1, 1}}})
                : Release{.species = pick(document().design()->listed), .count = 1, .at = cell};
        document().apply(change, "Paint");
    }

    void roll() { restartWithSeed(document(), &window(), random_.bounded(1000)); }
    void play() { document().step(3); }

    void save() { window().saver().save(); }

    void saveAs()
    {
        const std::string chosen = random_.bounded(4) == 0 ? path("run.warren") : pick(scenarios());
        log_ += ' ' + fileNameOf(chosen);
        if (!document().files().isOwn(chosen))
            outside_.erase(chosen); // The file dialog has asked.
        window().saver().saveTo(chosen);
    }

    void outside()
    {
        std::vector<std::string> paths = document().files().paths();
        paths.push_back(path("newt.yaml"));
        const std::string chosen = pick(paths);
        log_ += ' ' + fileNameOf(chosen);
        QString text = QString::fromStdString(readFile(chosen, 1 << 24));
        if (extensionOf(chosen) == "warren") {
            History other(openDesign(path("sub/d.yaml"), {.seed = ++marks_}));
            saveSnapshot(other, chosen);
            outside_[chosen] = {readFile(chosen, 1 << 24)};
        } else if (extensionOf(chosen) == "txt") {
            saveFile(chosen,
                     text.replace(9 * 3 + random_.bounded(1, 7), 1, "#.+"[random_.bounded(3)]).toStdString());
            outside_[chosen] = {text.toStdString()};
        } else {
            outside_[chosen].push_back(newMark());
            text.replace(QRegularExpression("(seed|pace): \\d+"),
                         QString("\\1: %1").arg(random_.bounded(1, 9)));
            saveFile(chosen, text.toStdString() + '\n' + outside_[chosen].back() + '\n');
        }
        runs_ = runsOnDisk();
    }

    void awaitReload()
    {
        const auto isTakenUp = [this] {
            return QApplication::activeModalWidget() || document().files().isSnapshot() ||
                   document().files().changes(*document().design()).empty();
        };
        require(QTest::qWaitFor(isTakenUp), "a change on disk is taken up");
    }

    void borrow()
    {
        document().borrow(History(openDesign("wolf-sheep", {.size = Size{9, 9}})), "Open a row");
    }

    /// Undoing may take back typing or a reload, and the user then sees what a save would write.
    void undo()
    {
        const DesignPtr before = document().design();
        const auto state = document().saved();
        document().undoStack().undo();
        std::erase_if(typed_, [&](const Typed& typed) {
            return typed.owner.lock() == state && !isInWindow(typed.mark);
        });
        for (auto& [file, marks] : outside_)
            std::erase_if(marks, [&](const std::string& mark) {
                return state == document().saved() &&
                       (document().files().isSnapshot() ||
                        (isIn(*before, mark) && !isIn(*document().design(), mark)));
            });
    }

    void close()
    {
        window().saver().whenSafeToDiscard([this] { document().open(openDocument(path("b.yaml"))); });
    }

    // The questions

    void answerAll()
    {
        for (driver_->settle(); QWidget* dialog = QApplication::activeModalWidget(); driver_->settle()) {
            if (qobject_cast<QFileDialog*>(dialog)) {
                static_cast<QFileDialog*>(dialog)->setOption(QFileDialog::DontConfirmOverwrite);
                outside_.erase(path("e.yaml"));
                driver_->chooseFile(path("e.yaml").c_str());
                continue;
            }
            auto& box = static_cast<QMessageBox&>(*dialog);
            const QList<QAbstractButton*> buttons = box.buttons();
            QAbstractButton* button = pick(buttons);
            log_ += fmt::format(" [{}: {}]", box.text().left(40).toStdString(), button->text().toStdString());
            require(box.objectName() != "error" ||
                        (!document().typing().empty() && box.text().contains("not been applied")),
                    "only unapplied text stops a save: " + box.text().toStdString());
            const auto state = document().saved();
            if (button->objectName() == "keepMine" ||
                (button->objectName() == "takeTheirs" && document().files().isSnapshot()))
                std::erase_if(outside_, [&](const auto& entry) {
                    return box.text().contains(fileNameOf(entry.first).c_str());
                });
            const bool givesUp =
                button->objectName() == "takeTheirs" || box.standardButton(button) == QMessageBox::Discard;
            if (givesUp)
                std::erase_if(typed_, [&](const Typed& typed) { return typed.owner.lock() == state; });
            button->click();
        }
    }

    // The promises

    void checkRuns()
    {
        const auto now = runsOnDisk();
        for (const auto& [scenario, hash] : runs_)
            require(now.at(scenario) == hash || targets_.contains(scenario),
                    "the run of " + fileNameOf(scenario) + " stays");
        runs_ = now;
    }

    void checkOutsideMarks() const
    {
        for (const auto& [file, marks] : outside_)
            for (const std::string& mark : marks)
                require(readFile(file, 1 << 24).find(mark) != std::string::npos,
                        fileNameOf(file) + " keeps " + mark.substr(0, 12));
    }

    void checkSaved(const std::string& saved)
    {
        document().ask(
            &window(),
            [](History& history) {
                return std::pair(history.handMadeChanges(), hashOf(history.simulation().floors()));
            },
            [this, saved, design = document().design(),
             keeps = document().saved()->keepsHandwork](const auto& run) {
                if (extensionOf(saved) == "warren") {
                    broken_ |= hashOf(openSnapshot(saved).simulation().floors()) != run.second;
                    return;
                }
                Simulation expected(restoreDesign(design->sources, design->settings));
                for (Change change : keeps ? run.first : std::vector<Change>()) {
                    auto* release = std::get_if<Release>(&change);
                    if (release && design->species[release->species].absent)
                        continue;
                    if (release)
                        release->species =
                            expected.design()->speciesNamed(design->species[release->species].name);
                    expected.apply(change);
                }
                Simulation opened(openDesign(saved));
                test::run(expected, 40);
                test::run(opened, 40);
                // A part's releases come after the scenario's own, and so draw other cells.
                broken_ |=
                    terrainOf(opened) != terrainOf(expected) ||
                    namesIn(*opened.design()) != namesIn(*expected.design()) ||
                    (run.first.empty() || !keeps ? hashOf(opened.floors()) != hashOf(expected.floors())
                                                 : opened.design()->scenario.setUp.size() >
                                                       design->scenario.setUp.size() + run.first.size());
            });
    }

    static bool isIn(const Design& design, const std::string& mark)
    {
        return std::ranges::any_of(design.sources.files, [&](const Source& source) {
            return source.text.find(mark) != std::string::npos;
        });
    }

    bool isInWindow(const std::string& mark)
    {
        return isIn(*document().design(), mark) ||
               std::ranges::any_of(document().typing(), [&](const auto& entry) {
                   return entry.second.text.find(mark) != std::string::npos;
               });
    }

    /// Typing is in the window while its document is, and in its file once that is saved or closed.
    void checkTypedMarks()
    {
        require(!broken_, "what was saved opens as the same design");
        for (Typed& typed : typed_) {
            const auto owner = typed.owner.lock();
            if (owner == document().saved())
                require(isInWindow(typed.mark), "the window keeps " + typed.mark);
            if (owner == document().saved() && !document().isModified() &&
                document().files().changes(*document().design()).empty())
                require(
                    isIn(*openDocument(document().files().path()).history.simulation().design(), typed.mark),
                    "the saved file has " + typed.mark);
            if (!owner)
                require(std::ranges::any_of(everSaved_,
                                            [&](const DesignPtr& saved) { return isIn(*saved, typed.mark); }),
                        "closing keeps " + typed.mark);
        }
    }

    struct Typed {
        std::string mark;
        std::weak_ptr<SavedState> owner;
    };

    QRandomGenerator random_;
    Folder folder_;
    std::string log_;
    int marks_ = 0;
    std::map<std::string, std::string> runs_;                 // A hash for each scenario on disk.
    std::map<std::string, std::vector<std::string>> outside_; // By file, what other programs have put there.
    std::vector<Typed> typed_;
    std::vector<DesignPtr> everSaved_;
    std::set<std::string> targets_; // The files that this step has opened or saved.
    bool broken_ = false;
    std::unique_ptr<Driver> driver_;
};

class SavingModelTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsChangedOrLost()
    {
        const int first = qEnvironmentVariableIntValue("WARREN_SEED");
        const int rounds = std::max(qEnvironmentVariableIntValue("WARREN_ROUNDS"), 8);
        for (int seed = first; seed < first + rounds; ++seed) {
            Model model(seed);
            try {
                for (int step = 0; step < 60; ++step)
                    model.step();
            } catch (const std::exception& error) {
                QFAIL(fmt::format("seed {}: {}, after:{}", seed, error.what(), model.log()).c_str());
            }
        }
    }
};

} // namespace

WARREN_TEST(SavingModelTest)
#include "saving_model_test.moc"
