#include "ui/timeline/StyledTextView.h"

#include "agentlib/core/Text.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;
using Shades = QMap<Color, QColor>;

QTextCharFormat formatOf(const TextLook &look, const Shades &shades)
{
    QTextCharFormat format;
    format.setForeground(shades[look.color]);
    if (look.fill)
        format.setBackground(shades[*look.fill]);
    format.setFontWeight(look.bold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(look.italic);
    format.setFontUnderline(look.underline);
    return format;
}

// Decides where a document's blocks end. Each block costs the window's thread a little when the document is shown, and
// one in view is laid out whole. So very many lines share blocks, and an endless line is broken.
class BlockCutter
{
public:
    explicit BlockCutter(const StyledText &runs)
    {
        constexpr qsizetype mostSingleLines = 10'000;
        qsizetype lines = 0;
        for (const TextRun &run : runs)
            lines += run.text.count(u'\n');
        m_shortestBlock = lines > mostSingleLines ? 2000 : 0;
    }

    QString cut(const QString &text)
    {
        constexpr qsizetype longestLine = 10'000;
        QString result;
        result.reserve(text.size());
        for (const QChar character : text) {
            if (character != u'\n' && m_inLine >= longestLine && !character.isLowSurrogate()) {
                result += u'\n';
                m_inLine = m_inBlock = 0;
            }
            const bool endsBlock = character == u'\n' && m_inBlock >= m_shortestBlock;
            result += character == u'\n' && !endsBlock ? QChar(QChar::LineSeparator) : character;
            m_inLine = character == u'\n' ? 0 : m_inLine + 1;
            m_inBlock = endsBlock ? 0 : m_inBlock + 1;
        }
        return result;
    }

private:
    qsizetype m_shortestBlock = 0;
    qsizetype m_inLine = 0;
    qsizetype m_inBlock = 0;
};

std::shared_ptr<QTextDocument> buildDocument(StyledText runs, const Shades &shades)
{
    for (TextRun &run : runs)
        run.text = revealInvisible(run.text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n'));
    std::shared_ptr<QTextDocument> document(new QTextDocument, [](QTextDocument *done) { done->deleteLater(); });
    document->setUndoRedoEnabled(false);
    document->setDocumentMargin(10);
    QTextCursor cursor(document.get());
    BlockCutter blocks(runs);
    for (const TextRun &run : std::as_const(runs))
        cursor.insertText(blocks.cut(run.text), formatOf(run.look, shades));
    document->moveToThread(QCoreApplication::instance()->thread());
    return document;
}

} // namespace

StyledTextView::StyledTextView(QWidget *parent) : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setTabChangesFocus(true);
    connect(&Theme::instance(), &Theme::changed, this, &StyledTextView::rebuild);
}

void StyledTextView::setSource(const std::function<StyledText()> &produce)
{
    m_produce = produce;
    rebuild();
}

void StyledTextView::rebuild()
{
    if (!m_produce)
        return;
    Shades shades;
    for (int token = 0; token <= int(Color::Comment); ++token)
        shades.insert(Color(token), color(Color(token)));
    const auto work = QtConcurrent::run([produce = m_produce, shades] { return buildDocument(produce(), shades); });
    m_building.await(work, this, [this](const std::shared_ptr<QTextDocument> &document) {
        document->setDocumentLayout(new QPlainTextDocumentLayout(document.get()));
        document->setDefaultFont(monoFont());
        setDocument(document.get());
        setTabStopDistance(4 * QFontMetricsF(monoFont()).horizontalAdvance(u' '));
        m_document = document;
    });
}

} // namespace sadna
