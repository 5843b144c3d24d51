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

std::shared_ptr<QTextDocument> buildDocument(const StyledText &runs, const Shades &shades)
{
    // A block is laid out whole, so an endless line is broken.
    constexpr qsizetype longestBlock = 10'000;
    std::shared_ptr<QTextDocument> document(new QTextDocument, [](QTextDocument *done) { done->deleteLater(); });
    document->setUndoRedoEnabled(false);
    document->setDocumentMargin(10);
    QTextCursor cursor(document.get());
    for (TextRun run : runs) {
        const QString text = revealInvisible(run.text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n'));
        for (qsizetype done = 0; done < text.size();) {
            if (cursor.positionInBlock() >= longestBlock)
                cursor.insertBlock();
            const QString piece = leftWhole(QStringView(text).sliced(done), longestBlock);
            cursor.insertText(piece, formatOf(run.look, shades));
            done += piece.size();
        }
    }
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
