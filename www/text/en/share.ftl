## Sharing

share = Share or embed this
share-panels = Parts to show
share-code = The Python code
share-code-hide = Readers do not see it
share-code-read = Readers can read it
share-code-edit = Readers can change it
share-reader-language = The reader’s own language
share-random-seed = A different seed for each reader
share-site = At which address is your Kocka?
share-site-needed = This copy of Kocka was opened from a file. To get a link and the code for embedding, type the address of your Kocka site.
share-link = Link
share-iframe = An iframe, for Moodle and other sites that allow no scripts
share-element = An element, for Markdown sites and slides
share-as-lesson = As a step of a lesson
preview = Preview
error-not-saved = The file could not be made. Check your connection, and check that all of the site’s files were copied.

## Lessons

lesson-title = Lesson
lesson-how = Add a step below. Then set its numbers in the step itself: your readers will see what you see here. The saved lesson is one file that works with no internet.
lesson-name = Name of the lesson
lesson-new = Start a new lesson
lesson-own = Go back to my own lesson
lesson-newer = A newer version is kept too. “{ redo }” opens it.
lesson-bad-step = Step { $number } has a number that its lab does not allow, so readers will see an error there. Please correct it before you share the lesson.
lesson-save = Save this lesson
lesson-save-view = Save it alone as a file
lesson-add = Add it to my lesson
lesson-add-step = Add a step
lesson-edit = Edit
lesson-done = Finish editing
lesson-step-title = Title of step { $number }
lesson-own-title = Your title
lesson-step-text = Your text
lesson-step-settings = Choose what it shows
lesson-move-up = Move up
lesson-move-down = Move down
lesson-remove = Remove
lesson-removed = The step has been removed.
error-newer-lesson = This lesson has format { $format }, which needs a newer Kocka. Some parts of it may be missing.

## Worksheets

worksheet-title = Worksheets
worksheet-lead = Each student gets a page with their own variant. The seed is printed on each page as its code. The same seed always gives the same pages, so you can print the answers later.
worksheet-newer = Choose your own questions and numbers, or make a quiz for Moodle
worksheet-problems = Problems
worksheet-students = Students
worksheet-questions = Questions for each student
worksheet-key = Show the answers instead
worksheet-heading = Variant { $variant } · code { $seed }
worksheet-key-heading = Answers to variant { $variant } · code { $seed }
worksheet-name = Name:
error-no-problems = Choose at least one problem.
error-no-worksheet-question = The problem “{ $problem }” has no question with an exact answer, so it cannot be on a worksheet. Choose other problems.
