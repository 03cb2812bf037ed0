package org.whyboard.host.ui.export;

import java.awt.print.Book;
import java.awt.print.PageFormat;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.IOException;
import java.util.function.Predicate;
import javax.print.attribute.HashPrintRequestAttributeSet;
import javax.print.attribute.PrintRequestAttributeSet;
import javax.print.attribute.standard.DialogTypeSelection;
import javax.print.attribute.standard.JobName;
import javax.print.attribute.standard.MediaSizeName;
import org.whyboard.host.export.Paper;

/** An export on its way to a printer, fitted to the paper that is chosen in the print dialog. */
final class Printing {
  private final PrinterJob job;
  private final Printable pages;
  private final int count;
  private final boolean hasOwnMargins;
  private final PrintRequestAttributeSet choices = new HashPrintRequestAttributeSet();

  /** A PDF proposes the paper that it was laid out for, and a picture takes the printer's. */
  Printing(PrinterJob job, String title, ExportResult result, int count, Paper paper)
      throws IOException {
    this.job = job;
    this.pages = result.printable();
    this.count = count;
    hasOwnMargins = result instanceof ExportResult.Paged;
    choices.add(DialogTypeSelection.NATIVE);
    choices.add(new JobName(title, null));
    if (hasOwnMargins) {
      choices.add(
          switch (paper) {
            case A4 -> MediaSizeName.ISO_A4;
            case LETTER -> MediaSizeName.NA_LETTER;
          });
    }
    fitPages(); // The dialog offers a range only if it knows of several pages.
  }

  /** Shows the print dialog, and returns false on Cancel. */
  boolean ask() {
    return ask(job::printDialog);
  }

  boolean ask(Predicate<PrintRequestAttributeSet> dialog) {
    return dialog.test(choices);
  }

  void send() throws PrinterException {
    fitPages();
    job.print(choices);
  }

  /** Java applies the dialog's paper only to a job that does not know its number of pages. */
  private void fitPages() {
    PageFormat format = job.getPageFormat(choices);
    if (hasOwnMargins) {
      java.awt.print.Paper sheet = format.getPaper();
      sheet.setImageableArea(0, 0, sheet.getWidth(), sheet.getHeight());
      format.setPaper(sheet);
    }
    Book book = new Book();
    book.append(pages, format, count);
    job.setPageable(book);
  }
}
