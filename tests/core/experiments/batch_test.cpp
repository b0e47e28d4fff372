// Running many things on all cores.
#include "core/experiments/batch.h"
#include "tests/support/test.h"

#include <latch>
#include <thread>

using namespace warren;

namespace {

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void deliversEveryRunOnceAndEndsAtFullProgress()
    {
        for (const int count : {0, 1, 500}) {
            std::vector<int> deliveries(count);
            double done = -1;
            QVERIFY(runBatch(
                count, 5,
                [&](std::int64_t index, RunLink&) { return [&, index] { return ++deliveries[index] > 0; }; },
                [&](double runs) { return (done = runs) >= 0; }));
            QCOMPARE(deliveries, std::vector(count, 1));
            QCOMPARE(done, count);
        }
    }

    void runsGoOnSideBySideAndShareSpareCores()
    {
        std::latch together(3);
        std::vector<int> threads;
        runBatch(3, 6, [&](std::int64_t, RunLink& link) -> Delivery {
            together.arrive_and_wait();
            return [&] {
                threads.push_back(link.threads());
                return true;
            };
        });
        QCOMPARE(threads, std::vector(3, 2));
    }

    void cancellingKeepsWhatHasFinished()
    {
        int delivered = 0;
        const auto work = [&](std::int64_t index, RunLink& link) -> Delivery {
            if (index < 4)
                return [&] { return ++delivered > 0; };
            while (link.report(0.5))
                std::this_thread::yield();
            return {};
        };
        QVERIFY(!runBatch(100, 2, work, [](double done) { return done < 5; }));
        QCOMPARE(delivered, 4);
    }

    void havingEnoughFinishesEveryEarlierRun()
    {
        std::vector<std::int64_t> delivered;
        QVERIFY(runBatch(1'000'000, 4, [&](std::int64_t index, RunLink&) -> Delivery {
            return [&, index] {
                delivered.push_back(index);
                return delivered.size() < 50;
            };
        }));
        QVERIFY(delivered.size() <= 53);
        QCOMPARE(std::ranges::max(delivered) + 1, std::ssize(delivered));
    }

    void anErrorInOneRunStopsTheRest()
    {
        const auto work = [](std::int64_t index, RunLink& link) -> Delivery {
            if (index == 2)
                throw InputError("bad");
            while (link.report(0))
                std::this_thread::yield();
            return {};
        };
        QVERIFY_THROWS_EXCEPTION(InputError, runBatch(100, 3, work));
    }
};

} // namespace

WARREN_TEST(BatchTest)
#include "batch_test.moc"
