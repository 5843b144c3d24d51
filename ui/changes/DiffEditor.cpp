#include "ui/changes/DiffEditor.h"

#include "ui/changes/BidiLine.h"
#include "ui/changes/DiffSearch.h"
#include "ui/changes/EditorDocument.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace sadna {
namespace {

// Scintilla keeps the styles 32 to 39 for itself. Those below are the colour tokens of text and syntax.
enum EditorStyle { RemovedMargin = 40, AddedMargin, FoldMargin, PlainMargin, FoldText, Remark, Spacer, EndTag };
enum EditorMarker { RemovedRow, AddedRow, FoldRow, FillerRow };
enum EditorIndicator { RemovedWords = 8, AddedWords, Match };

static_assert(int(Color::Comment) < QsciScintillaBase::STYLE_DEFAULT);

long scintillaColor(Color token)
{
    const QColor shade = color(token);
    return shade.red() | shade.green() << 8 | shade.blue() << 16;
}

} // namespace

DiffEditor::DiffEditor(QWidget *parent) : QsciScintillaBase(parent)
{
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setAcceptDrops(false);
    setUpDocument();
    // A painter on a widget takes the application's direction, which would reorder code. One on a buffer does not.
    send(SCI_SETBUFFEREDDRAW, QGuiApplication::isRightToLeft());
    send(SCI_SETMODEVENTMASK, 0);
    send(SCI_SETCARETPERIOD, 0); // a blinking caret would keep the idle window awake

    send(SCI_SETEXTRAASCENT, 2);
    send(SCI_SETEXTRADESCENT, 2);
    send(SCI_SETSCROLLWIDTHTRACKING, true);
    send(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);
    send(SCI_ANNOTATIONSETVISIBLE, ANNOTATION_STANDARD);
    send(SCI_SETMARGINLEFT, 0, 0);
    send(SCI_SETMARGINTYPEN, 0, SC_MARGIN_TEXT);
    send(SCI_SETMARGINWIDTHN, 1, 0);
    applyTheme();

    connect(&Theme::instance(), &Theme::changed, this, &DiffEditor::applyTheme);
    connect(this, &QsciScintillaBase::SCN_FOCUSIN, this, &DiffEditor::focused);
    connect(this, &QsciScintillaBase::SCN_UPDATEUI, this, [this](int what) {
        if (what & SC_UPDATE_SELECTION && hasFocus())
            emit caretMoved();
    });
    connect(this, &QsciScintillaBase::SCN_PAINTED, this, [this] {
        if (std::exchange(m_knownScroll, scrollPosition()) != scrollPosition())
            emit scrolled();
    });
}

long DiffEditor::send(unsigned message, long first, long second) const
{
    return SendScintilla(message, static_cast<unsigned long>(first), second);
}

void DiffEditor::sendText(unsigned message, long first, const QByteArray &text) const
{
    SendScintilla(message, static_cast<uintptr_t>(first), text.constData());
}

void DiffEditor::setUpDocument()
{
    send(SCI_SETCODEPAGE, SC_CP_UTF8);
    send(SCI_SETREADONLY, true);
    send(SCI_SETTABWIDTH, 4);
}

void DiffEditor::applyTheme()
{
    const auto setStyle = [this](int style, Color text, Color fill = Color::Base) {
        send(SCI_STYLESETFORE, style, scintillaColor(text));
        send(SCI_STYLESETBACK, style, scintillaColor(fill));
    };
    const QFont font = monoFont();
    sendText(SCI_STYLESETFONT, STYLE_DEFAULT, QFontInfo(font).family().toUtf8());
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT, std::lround(font.pointSizeF() * int(SC_FONT_SIZE_MULTIPLIER)));
    setStyle(STYLE_DEFAULT, Color::Text);
    send(SCI_STYLECLEARALL);
    for (int token = int(Color::Text); token <= int(Color::Comment); ++token)
        setStyle(token, Color(token));
    setStyle(STYLE_LINENUMBER, Color::Muted);
    setStyle(PlainMargin, Color::Muted);
    setStyle(RemovedMargin, Color::Danger, Color::DangerFill);
    setStyle(AddedMargin, Color::Success, Color::SuccessFill);
    setStyle(FoldMargin, Color::Muted, Color::Fold);
    setStyle(FoldText, Color::Muted);
    setStyle(EndTag, Color::Warning);
    setStyle(Remark, Color::Text, Color::WarningFill);
    setStyle(Spacer, Color::Base);
    send(SCI_STYLESETHOTSPOT, FoldText, true);
    for (const int style : {FoldText, Remark, Spacer})
        sendText(SCI_STYLESETFONT, style, QFontInfo(uiFont()).family().toUtf8());
    fitMargin();
    send(SCI_SETCARETFORE, scintillaColor(Color::Text));
    send(SCI_SETSELBACK, true, scintillaColor(Color::TextSelection));
    send(SCI_SETSELFORE, true, scintillaColor(Color::Text));

    for (const auto &[marker, fill] : {std::pair(RemovedRow, Color::DangerFill),
                                       {AddedRow, Color::SuccessFill},
                                       {FoldRow, Color::Fold},
                                       {FillerRow, Color::Panel}}) {
        send(SCI_MARKERDEFINE, marker, SC_MARK_BACKGROUND);
        send(SCI_MARKERSETBACK, marker, scintillaColor(fill));
    }
    for (const auto &[indicator, fill] :
         {std::pair(RemovedWords, Color::RemovedWord), {AddedWords, Color::AddedWord}, {Match, Color::Warning}}) {
        send(SCI_INDICSETSTYLE, indicator, INDIC_FULLBOX);
        send(SCI_INDICSETFORE, indicator, scintillaColor(fill));
        send(SCI_INDICSETALPHA, indicator, indicator == Match ? 50 : 255);
        send(SCI_INDICSETOUTLINEALPHA, indicator, 255);
        send(SCI_INDICSETUNDER, indicator, true);
    }
}

void DiffEditor::showColumn(const DiffLayout &layout, qsizetype column, EditorDocument &document,
                            const std::shared_ptr<LineColorCache> &colors)
{
    m_layout = layout;
    m_column = layout.columns[column];
    m_colors = colors;
    m_decorated = QBitArray(m_column.lines.size());
    connect(colors.get(), &LineColorCache::grew, this, &DiffEditor::redecorate, Qt::UniqueConnection);

    m_annotatedRows.clear();
    document.giveTo(*this);
    setUpDocument();
    send(SCI_SETSCROLLWIDTH, 1);
    send(SCI_SETXOFFSET, 0);
    for (const QString &character : layout.diff->invisibles) {
        const QByteArray name = QByteArray::number(character.toUcs4().first(), 16).toUpper().rightJustified(4, '0');
        SendScintilla(SCI_SETREPRESENTATION, character.toUtf8().constData(), ("U+" + name).constData());
    }

    // These stand-ins keep Scintilla's positions in order, and are painted over.
    for (const QString &character : layout.diff->rightToLeft)
        SendScintilla(SCI_SETREPRESENTATION, character.toUtf8().constData(), " ");

    const LineCounts &counts = layout.diff->counts;
    const qint64 longerVersion = layout.diff->lines.size() - std::min(counts.added, counts.removed);
    m_digits = int(QByteArray::number(longerVersion).size());
    fitMargin();
}

void DiffEditor::fitMargin()
{
    send(SCI_SETMARGINWIDTHN, 0,
         SendScintilla(SCI_TEXTWIDTH, uintptr_t(PlainMargin), numbersOf(ShownLine()).constData()));
}

QByteArray DiffEditor::numbersOf(const ShownLine &line) const
{
    const auto padded = [&](int number) {
        return (number > 0 && !line.isContinuation ? QByteArray::number(number) : "").rightJustified(m_digits + 1);
    };
    return (m_column.side == DiffColumn::Side::New ? "" : padded(line.oldNumber)) +
           (m_column.side == DiffColumn::Side::Old ? "" : padded(line.newNumber)) +
           (line.isAdded()     ? " + "
            : line.isRemoved() ? " − "
                               : "   ");
}

void DiffEditor::markMatches(const QString &needle)
{
    m_needle = needle;
    send(SCI_SETINDICATORCURRENT, Match);
    send(SCI_INDICATORCLEARRANGE, 0, send(SCI_GETLENGTH));
    redecorate();
}

void DiffEditor::redecorate()
{
    m_decorated.fill(false);
    viewport()->update();
}

void DiffEditor::paintEvent(QPaintEvent *event)
{
    const int end = std::min(topRow() + int(send(SCI_LINESONSCREEN)) + 2, int(m_decorated.size()));
    for (int row = topRow(); row < end; ++row) {
        if (!m_decorated.testBit(row))
            decorateRow(row);
    }
    QsciScintillaBase::paintEvent(event);
    for (int row = topRow(); row < end; ++row) {
        if (const std::unique_ptr<BidiLine> bidi = bidiLineOf(row))
            paintOver(row, *bidi);
    }
}

std::unique_ptr<BidiLine> DiffEditor::bidiLineOf(int row) const
{
    const int index = lineAt(row);
    if (index < 0)
        return nullptr;
    const FileDiff &diff = *m_layout.diff;
    const ShownLine &line = diff.lines[index];
    if (std::ranges::none_of(diff.rightToLeft,
                             [&](const QString &character) { return line.text.contains(character.toUtf8()); }))
        return nullptr;
    const LineColors *colors = m_colors->colorsOf(index);
    auto bidi = std::make_unique<BidiLine>(line, colors ? colors->tokens : QByteArray(), diff.invisibles);
    for (const ByteRange mark : colors ? colors->marks : QList<ByteRange>())
        bidi->highlight(mark, line.isAdded() ? Color::AddedWord : Color::RemovedWord);
    for (const ByteRange match : findInLine(line, m_needle))
        bidi->highlight(match, Color::WarningBorder);
    return bidi;
}

void DiffEditor::paintOver(int row, BidiLine &bidi)
{
    const long start = send(SCI_POSITIONFROMLINE, row);
    const long selected = send(SCI_GETSELECTIONSTART);
    bidi.highlight({int(selected - start), int(send(SCI_GETSELECTIONEND) - selected)}, Color::TextSelection);
    QRect area(int(send(SCI_GETMARGINWIDTHN, 0)), int(send(SCI_POINTYFROMPOSITION, 0, start)), viewport()->width(),
               int(send(SCI_TEXTHEIGHT, row)));
    const ShownLine &line = m_layout.diff->lines[lineAt(row)];
    QPainter painter(viewport());
    painter.setClipRect(area);
    painter.fillRect(area, color(line.isAdded()     ? Color::SuccessFill
                                 : line.isRemoved() ? Color::DangerFill
                                                    : Color::Base));
    area.setLeft(int(send(SCI_POINTXFROMPOSITION, 0, start)));
    bidi.paint(painter, area,
               hasFocus() && row == caretRow() ? std::optional(int(send(SCI_GETCURRENTPOS) - start)) : std::nullopt);
}

QMouseEvent DiffEditor::forScintilla(const QMouseEvent &event) const
{
    QPoint point = event.pos();
    const int row = int(send(SCI_LINEFROMPOSITION, send(SCI_POSITIONFROMPOINT, point.x(), point.y())));
    if (const std::unique_ptr<BidiLine> bidi = bidiLineOf(row); bidi && point.x() >= send(SCI_GETMARGINWIDTHN, 0)) {
        const long start = send(SCI_POSITIONFROMLINE, row);
        const int byte = bidi->byteAt(point.x() - int(send(SCI_POINTXFROMPOSITION, 0, start)));
        point.setX(int(send(SCI_POINTXFROMPOSITION, 0, start + byte)));
    }
    return {event.type(), point, event.globalPosition(), event.button(), event.buttons(), event.modifiers()};
}

void DiffEditor::mousePressEvent(QMouseEvent *event)
{
    QMouseEvent moved = forScintilla(*event);
    QsciScintillaBase::mousePressEvent(&moved);
}

void DiffEditor::mouseDoubleClickEvent(QMouseEvent *event)
{
    QMouseEvent moved = forScintilla(*event);
    QsciScintillaBase::mouseDoubleClickEvent(&moved);
}

void DiffEditor::mouseMoveEvent(QMouseEvent *event)
{
    QMouseEvent moved = forScintilla(*event);
    QsciScintillaBase::mouseMoveEvent(&moved);
}

void DiffEditor::decorateRow(int row)
{
    m_decorated.setBit(row);
    const auto setLook = [&](int margin, std::optional<int> marker, const QByteArray &numbers) {
        sendText(SCI_MARGINSETTEXT, row, numbers);
        send(SCI_MARGINSETSTYLE, row, margin);
        if (marker && send(SCI_MARKERGET, row) == 0)
            send(SCI_MARKERADD, row, *marker);
    };
    const long start = send(SCI_POSITIONFROMLINE, row);
    const int index = m_column.lines[row];
    send(SCI_STARTSTYLING, start);
    if (m_layout.foldRows.contains(row)) {
        setLook(FoldMargin, FoldRow, " ");
        send(SCI_SETSTYLING, send(SCI_GETLINEENDPOSITION, row) - start, FoldText);
    } else if (index < 0) {
        setLook(PlainMargin, FillerRow, " ");
    } else {
        const ShownLine &line = m_layout.diff->lines[index];
        if (line.isChanged())
            setLook(line.isAdded() ? AddedMargin : RemovedMargin, line.isAdded() ? AddedRow : RemovedRow,
                    numbersOf(line));
        else
            setLook(PlainMargin, std::nullopt, numbersOf(line));
        colorLine(start, index);
    }
}

void DiffEditor::colorLine(long start, int index)
{
    const ShownLine &line = m_layout.diff->lines[index];
    const LineColors *known = m_colors->colorsOf(index);
    const LineColors colors = known ? *known : LineColors();
    QByteArray styles = colors.tokens.leftJustified(line.text.size(), char(Color::Text));
    styles.append(line.endTag.size(), char(EndTag));

    const auto mark = [&](ByteRange range) {
        send(SCI_INDICATORFILLRANGE, start + range.start, range.length);
        // Syntax colours are too faint on a mark.
        styles.replace(range.start, range.length, QByteArray(range.length, char(Color::Text)));
    };
    send(SCI_SETINDICATORCURRENT, line.isAdded() ? AddedWords : RemovedWords);
    for (const ByteRange words : colors.marks)
        mark(words);
    send(SCI_SETINDICATORCURRENT, Match);
    for (const ByteRange match : findInLine(line, m_needle))
        mark(match);
    sendText(SCI_SETSTYLINGEX, styles.size(), styles);
}

void DiffEditor::addAnnotation(int row, const QString &text, bool spacer)
{
    QByteArray all(send(SCI_ANNOTATIONGETTEXT, row), '\0');
    SendScintilla(SCI_ANNOTATIONGETTEXT, static_cast<unsigned long>(row), static_cast<void *>(all.data()));
    if (all.isEmpty() || !spacer)
        send(SCI_ANNOTATIONSETSTYLE, row, spacer ? Spacer : Remark);
    const QByteArray added = spacer ? " " + QByteArray(text.count(u'\n'), '\n') : text.toUtf8();
    sendText(SCI_ANNOTATIONSETTEXT, row, all.isEmpty() ? added : all + '\n' + added);
    m_annotatedRows.append(row);
}

// SCI_ANNOTATIONCLEARALL would redraw once for every line of the file.
void DiffEditor::clearAnnotations()
{
    for (const int row : std::exchange(m_annotatedRows, {}))
        send(SCI_ANNOTATIONSETTEXT, row, 0);
}

int DiffEditor::caretRow() const
{
    return int(send(SCI_LINEFROMPOSITION, send(SCI_GETCURRENTPOS)));
}

int DiffEditor::topRow() const
{
    return int(send(SCI_DOCLINEFROMVISIBLE, send(SCI_GETFIRSTVISIBLELINE)));
}

bool DiffEditor::isRowInView(int row) const
{
    const long offset = send(SCI_VISIBLEFROMDOCLINE, row) - send(SCI_GETFIRSTVISIBLELINE);
    return offset >= 0 && offset < send(SCI_LINESONSCREEN);
}

void DiffEditor::scrollToRow(int row)
{
    send(SCI_SETFIRSTVISIBLELINE, send(SCI_VISIBLEFROMDOCLINE, std::max(0, row)));
}

void DiffEditor::select(int row, ByteRange range)
{
    const long start = send(SCI_POSITIONFROMLINE, row) + range.start;
    if (range.length > 0)
        send(SCI_SETSEL, start, start + range.length);
    else
        send(SCI_SETEMPTYSELECTION, start);
}

QPoint DiffEditor::scrollPosition() const
{
    return {int(send(SCI_GETXOFFSET)), int(send(SCI_GETFIRSTVISIBLELINE))};
}

void DiffEditor::follow(const DiffEditor &leader)
{
    send(SCI_SETSCROLLWIDTH, std::max(send(SCI_GETSCROLLWIDTH), leader.send(SCI_GETSCROLLWIDTH)));
    send(SCI_SETXOFFSET, leader.scrollPosition().x());
    send(SCI_SETFIRSTVISIBLELINE, leader.scrollPosition().y());
    m_knownScroll = scrollPosition();
}

int DiffEditor::lineAt(int row) const
{
    return m_layout.foldRows.contains(row) ? -1 : m_column.lines.value(row, -1);
}

std::pair<int, int> DiffEditor::selectedRows() const
{
    const long start = send(SCI_GETSELECTIONSTART);
    const long last = std::max(start, send(SCI_GETSELECTIONEND) - 1);
    return {int(send(SCI_LINEFROMPOSITION, start)), int(send(SCI_LINEFROMPOSITION, last))};
}

QList<int> DiffEditor::selectedLines() const
{
    const auto [firstRow, lastRow] = selectedRows();
    QList<int> lines;
    for (int row = firstRow; row <= lastRow; ++row) {
        if (lineAt(row) >= 0)
            lines.append(lineAt(row));
    }
    return lines;
}

QString DiffEditor::selectedText() const
{
    QByteArray text;
    bool first = true;
    for (const int index : selectedLines()) {
        const ShownLine &line = m_layout.diff->lines[index];
        const long start = send(SCI_POSITIONFROMLINE, m_layout.rowOfLine[index]);
        if (!std::exchange(first, false) && !line.isContinuation)
            text += '\n';
        text +=
            line.text.left(send(SCI_GETSELECTIONEND) - start).mid(std::max(0L, send(SCI_GETSELECTIONSTART) - start));
    }
    return QString::fromUtf8(text);
}

// Scintilla would claim every key that it has a command for, and the window's menus would lose them.
bool DiffEditor::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QsciScintillaBase::event(event);
    const auto *key = static_cast<QKeyEvent *>(event);
    event->setAccepted(key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll) ||
                       key->matches(QKeySequence::MoveToEndOfDocument));
    return true;
}

void DiffEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(selectedText());
    else if (event->matches(QKeySequence::InsertParagraphSeparator) && m_layout.foldRows.contains(caretRow()))
        emit unfoldRequested(m_column.lines[caretRow()]);
    else
        QsciScintillaBase::keyPressEvent(event);
}

void DiffEditor::mouseReleaseEvent(QMouseEvent *event)
{
    QMouseEvent moved = forScintilla(*event);
    QsciScintillaBase::mouseReleaseEvent(&moved);
    const int row = int(send(SCI_LINEFROMPOSITION, send(SCI_GETSELECTIONSTART)));
    if (event->button() == Qt::LeftButton && m_layout.foldRows.contains(row) && selectedLines().isEmpty())
        emit unfoldRequested(m_column.lines[row]);
}

void DiffEditor::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy"), this, [this] { QGuiApplication::clipboard()->setText(selectedText()); })
        ->setEnabled(!send(SCI_GETSELECTIONEMPTY));
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace sadna
