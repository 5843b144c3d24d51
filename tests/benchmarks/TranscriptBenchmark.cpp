#include "tests/support/TestRegistry.h"
#include "tests/ui/chat/ShownLog.h"

using namespace sadna;

// Each figure includes painting the view.
class TranscriptBenchmark : public QObject
{
    Q_OBJECT

    std::unique_ptr<test::ShownLog> m_log;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("messages");
        QTest::newRow("100 messages") << 100;
        QTest::newRow("10,000 messages") << 10'000;
    }

    void init()
    {
        QFETCH_GLOBAL(const int, messages);
        m_log = std::make_unique<test::ShownLog>();
        m_log->addExchanges(messages / 2);
        m_log->show();
    }

    void cleanup() { m_log.reset(); }

    void open()
    {
        QBENCHMARK
        {
            Transcript transcript(m_log->state, m_log->live);
            m_log->view.setTranscript(&transcript);
            m_log->view.viewport()->repaint();
            m_log->view.setTranscript(nullptr);
        }
    }

    void scrollTenPages()
    {
        QBENCHMARK
        {
            for (int page = 0; page < 10; ++page) {
                m_log->view.scrollByPixels(-m_log->view.height());
                m_log->view.viewport()->repaint();
            }
            m_log->view.jumpToLatest();
        }
    }

    void appendAnExchange()
    {
        QBENCHMARK
        {
            m_log->addExchanges(1);
            m_log->refresh();
            m_log->view.viewport()->repaint();
        }
    }

    void streamIntoAOneMegabyteReply()
    {
        m_log->add(RequestStarted{});
        m_log->live.reply = {{.text = u"A paragraph with *some* words.\n\n"_s.repeated(32'000)}};
        m_log->refresh();
        QBENCHMARK
        {
            m_log->live.reply[0].text += u"More words.\n\n"_s;
            m_log->refresh();
            m_log->view.viewport()->repaint();
        }
    }
};

SADNA_TEST(TranscriptBenchmark)
#include "TranscriptBenchmark.moc"
