bogie_folder(machine USES dsp PRIVATE Boost::boost)
