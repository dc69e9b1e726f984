# Exercises, assignments and marking.
#
# kit/ is the engine that students, the marker and the prover all run. freeze.py
# copies it out with the book's code, and the Python here does the rest.

COURSE ?= course
# Only the command line counts: WSL, for one, has a NAME in the environment.
TEACHING := NAME EXERCISES DUE SUBMISSIONS STUDENT GRADEBOOK COLUMN MAXIMUM WEAVE UNCONFINED REPLACE
unexport $(TEACHING)
homework = python3 -B -X utf8 report/homework/main.py $1 $(B) $(foreach variable,COURSE WITH \
    $(foreach variable,$(TEACHING),$(if $(filter command,$(origin $(variable))),$(variable))), \
    $(call quote,$(variable)=$(value $(variable))))
NEEDS_checking = $(NEEDS_code) libcmocka-dev:cmocka.h python3:python3
.PHONY: exercises assignment grade solutions

##   exercises          list the exercises, the id first
NEEDS_exercises = python3:python3
exercises:
	@$(call homework,exercises)

##   exercise-ID        write course/ID.nw to start from; from then on, test it
$(foreach goal,$(filter exercise-%,$(GOALS) $(FOR)),$(eval NEEDS_$(goal) = $$(NEEDS_checking)))
exercise-%: $(B)/tangled/stamp FORCE
	@$(call claim,$(B)/practice/)
	@$(call homework,exercise) $(call quote,EXERCISES=$*)

##   solutions          the instructor's edition, build/pacbayes-solutions.pdf
NEEDS_solutions = $(NEEDS_book)
solutions: $(B)/pacbayes-solutions.pdf

##   assignment         NAME=hw1 EXERCISES='id id': the kit and answers, in course/hw1/;
##                      DUE='text' dates it, COURSE=dir moves course/, and REPLACE=1
##                      changes a frozen one
NEEDS_assignment = $(NEEDS_checking) $(NEEDS_gnuplot) $(NEEDS_tex)
assignment: $(B)/tangled/stamp
	@quoted=$$($(call homework,quoted)) && $(MAKE) -s $< $$quoted
	@$(call claim,$(W)/)
	@$(call homework,assignment)

##   grade              NAME=hw1 SUBMISSIONS=dir: grades.csv and feedback; also takes
##                      STUDENT=name WEAVE=1 GRADEBOOK=export.csv COLUMN=title MAXIMUM=100
##                      UNCONFINED=1
# A missing bubblewrap is left for the marker to explain.
NEEDS_grade = $(NEEDS_checking) bubblewrap: \
    $(if $(filter 1,$(WEAVE)),$(NEEDS_gnuplot) $(NEEDS_tex) exiftran:)
grade:
	@$(call homework,grade)
